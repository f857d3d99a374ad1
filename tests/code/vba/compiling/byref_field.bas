Type Pt
    r As Integer
End Type

Sub Bump(k As Long)
    k = k + 1
End Sub

Sub Combo_Wide()
    Dim p As Pt
    Bump p.r    ' expect compile error: ByRef argument type mismatch
End Sub
