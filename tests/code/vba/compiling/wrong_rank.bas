Sub Combo_Wide()
    Dim a(3, 3) As Long
    If False Then a(1) = 2    ' expect compile error: Wrong number of dimensions
End Sub
