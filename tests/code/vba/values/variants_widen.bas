Sub Combo_Wide()
    v = 200
    Debug.Print TypeName(v * v), TypeName(1! + 1&)    ' expect: Long Double
End Sub
