Sub Combo_Wide()
    Dim w As Worksheet: Set w = ThisWorkbook.Worksheets(1)
    With w.Range(Cells(9, 4), Cells(13, "I"))
        Debug.Print .Rows.Count; .Offset(1).Resize(1, 2).Address(0, 0)    ' expect: 5 D10:E10
        Debug.Print .Cells(1).End(xlToRight).Column    ' expect: 9
    End With
End Sub
