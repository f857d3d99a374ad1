Sub Bump(k As Long)
    k = k + 1
End Sub

Sub Combo_Wide()
    If False Then Bump    ' expect compile error: Argument not optional
End Sub
