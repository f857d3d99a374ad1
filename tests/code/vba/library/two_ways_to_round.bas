Sub Combo_Wide()
    Debug.Print Round(2.5); WorksheetFunction.Round(2.5, 0)    ' expect: 2 3
    Debug.Print WorksheetFunction.Round(1.005, 2); WorksheetFunction.Round(-25, -1)    ' expect: 1.01 -30
End Sub
