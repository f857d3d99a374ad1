Sub Combo_Wide()
    [A1:C1] = Array(1, 20, "30")
    With WorksheetFunction
        Debug.Print .Max([A1:C1]); .Sum(Rows(1)); .CountIf([1:1], ">=10")    ' expect: 30 51 2
        Debug.Print .CountA([D9:I13]); .RandBetween(4, 4)    ' expect: 30 4
    End With
End Sub
