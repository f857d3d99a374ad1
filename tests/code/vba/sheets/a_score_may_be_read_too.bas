Sub Combo_Wide()
    Sheets("Score").Range("A1") = Sheets("Score").Range("A1") + Sheets("Game").Range("D9")
    Debug.Print Sheets("Score").Range("A1")    ' expect: 5
End Sub
