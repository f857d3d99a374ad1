Type Pt
    r As Integer
End Type

Sub Combo_Wide()
    Dim p As Pt, x
    x = p    ' expect compile error: Only user-defined types
End Sub
