Sub Combo_Wide()
    home = ActiveSheet.Name
    Debug.Print Cells(9, 4)    ' expect: 5
    Worksheets("Score").Activate
    Cells(9, 4) = 99
    Worksheets(home).Activate
    Debug.Print Cells(9, 4)    ' expect: 5
End Sub
