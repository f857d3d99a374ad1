Sub Combo_Wide()
    Debug.Print Rnd(-3) = Rnd(-3), Rnd(-3) = Rnd(-4)    ' expect: True False
End Sub
