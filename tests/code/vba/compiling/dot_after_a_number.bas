Sub Combo_Wide()
    Dim n As Long
    If False Then n.Value = 1    ' expect compile error: Invalid qualifier
End Sub
