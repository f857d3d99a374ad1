Sub Combo_Wide()
    Dim a(3) As Long, n As Long
    For Each n In a    ' expect compile error: on arrays must be Variant
    Next
End Sub
