Sub Bump(k As Long)
    k = k + 1
End Sub

Sub Combo_Wide()
    Dim a(3)
    Bump a(1)    ' expect compile error: ByRef argument type mismatch
End Sub
