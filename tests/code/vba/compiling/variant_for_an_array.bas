Sub Take(g() As Variant)
End Sub

Sub Combo_Wide()
    a = [D9:I13].Value
    Take a    ' expect compile error: array or user-defined type expected
End Sub
