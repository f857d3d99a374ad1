Sub Bump(k As Long)
    k = k + 1
End Sub

Sub Combo_Wide()
    If False Then Bump 1, 2    ' expect compile error: Wrong number of arguments
End Sub
