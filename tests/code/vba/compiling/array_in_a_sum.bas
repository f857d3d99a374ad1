Sub Combo_Wide()
    Dim a(3) As Long
    If False Then x = a + 1    ' expect compile error: Type mismatch
End Sub
