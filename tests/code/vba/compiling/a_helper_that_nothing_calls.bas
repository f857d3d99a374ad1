Sub Unused()
    x = = 1    ' expect compile error: Syntax error
End Sub

Sub Combo_Wide()
    Debug.Print 1
End Sub
