Sub Combo_Wide()
    Cells.Value = 1    ' expect limit
End Sub
