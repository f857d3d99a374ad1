Sub Combo_Wide()
    Dim a(3) As Long
    If False Then ReDim a(5)    ' expect compile error: Array already dimensioned
End Sub
