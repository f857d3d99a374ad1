Sub Combo_Wide()
    For Each b In [A1].Borders: b.Weight = 4: Next
    Debug.Print [A1].Borders.Weight    ' expect: 4
End Sub
