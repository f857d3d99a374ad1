Sub Combo_Wide()
    first = Cells(9, 4)
    Sheets("Score").Select
    Cells(9, 4) = 99
    Sheets("Game").Select
    Debug.Print first; Cells(9, 4)    ' expect: 5 5
End Sub
