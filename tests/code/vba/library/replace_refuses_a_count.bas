Sub Combo_Wide()
    x = Replace("RRR", "R", "B", 1, -3)    ' expect error: 5
End Sub
