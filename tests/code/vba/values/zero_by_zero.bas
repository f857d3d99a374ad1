Sub Combo_Wide()
    x = 0 / 0    ' expect error: 6
End Sub
