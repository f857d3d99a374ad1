Sub Count()
End Sub

Sub Combo_Wide()
    count = 0    ' expect compile error: Expected Function or variable
End Sub
