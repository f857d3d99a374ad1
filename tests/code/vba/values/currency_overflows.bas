Sub Combo_Wide()
    x = 922337203685477@ + 1    ' expect error: 6
End Sub
