Sub Bump(k As Long)
    k = k + 1
End Sub

Sub Combo_Wide()
    Dim a, b As Long
    If False Then Bump a    ' expect compile error: ByRef argument type mismatch
End Sub
