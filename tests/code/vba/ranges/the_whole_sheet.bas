Sub Combo_Wide()
    Cells.Clear
    Debug.Print Application.CountA(Cells)    ' expect: 0
End Sub
