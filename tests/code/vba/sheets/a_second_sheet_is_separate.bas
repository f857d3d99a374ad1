Sub Combo_Wide()
    Worksheets("Score").Range("D9") = 99
    Debug.Print Cells(9, 4); Worksheets("score").Range("D9")    ' expect: 5 99
End Sub
