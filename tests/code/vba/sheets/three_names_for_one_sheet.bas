Sub Combo_Wide()
    Sheet2.Range("A1") = 7
    Debug.Print Cells(9, 4); Worksheets(2).Range("A1"); Range("Sheet2!A1")    ' expect: 5 7 7
    Debug.Print Sheet2 Is Sheets("Sheet2"), Sheet2 Is ActiveSheet    ' expect: True False
End Sub
