Type Pt
    r As Integer
End Type

Sub Combo_Wide()
    Dim p As Pt
    With p
        If False Then .z = 1    ' expect compile error: Pt has no z
    End With
End Sub
