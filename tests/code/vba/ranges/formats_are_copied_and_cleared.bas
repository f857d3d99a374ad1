Sub Combo_Wide()
    [A1:C1].Interior.ColorIndex = 4: [B1].Clear
    [A1:B1].Copy [A2]: [A1].Copy: [C2].PasteSpecial xlPasteValues
    For Each c In [A1:C2]
        Debug.Print c.Interior.ColorIndex = 4;    ' expect: TrueFalseTrueTrueFalseFalse
    Next
End Sub
