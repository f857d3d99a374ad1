Sub Combo_Wide()
    Dim n As Long
    If False Then n(1) = 1    ' expect compile error: Expected array
End Sub
