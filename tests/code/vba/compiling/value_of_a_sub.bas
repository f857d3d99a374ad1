Sub Helper()
End Sub

Sub Combo_Wide()
    x = Helper    ' expect compile error: Expected Function or variable
End Sub
