Sub Combo_Wide()
    Debug.Print TypeName(1@ + 1#), TypeName(2@ * 3)    ' expect: Currency Currency
    Debug.Print TypeName(2@ * 1.5), TypeName(1@ / 3)    ' expect: Double Double
    Debug.Print 1.5@ * 1.5@    ' expect: 2.25
End Sub
