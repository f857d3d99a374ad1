Sub Combo_Wide()
    Me.Cells(1, 1).Value = 1    ' expect compile error: Invalid use of Me
End Sub
