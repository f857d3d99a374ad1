Sub Combo_Wide()
    Worksheets("Game").Range("D9").Copy Worksheets("Game").Range("A1")
    Debug.Print Worksheets("Game").Range("A1")    ' expect: 5
End Sub
