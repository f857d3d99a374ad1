Sub Combo_Wide()
    [A1] = "x"
    For Each c In [A1:A2,D9]
        Debug.Print Application.IsNumber(c);    ' expect: FalseFalseTrue
    Next
End Sub
