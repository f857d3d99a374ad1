Sub Combo_Wide()
    Dim v(): v = [D9:I13].Value
    v(2, 3) = 8: [D15:I19] = v
    For Each c In [F16:F16]: Debug.Print c: Next    ' expect: 8
End Sub
