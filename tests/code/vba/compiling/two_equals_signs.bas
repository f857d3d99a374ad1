Sub Combo_Wide()
    If Cells(9, 4) == 5 Then Beep    ' expect compile error: VBA has no `==`
End Sub
