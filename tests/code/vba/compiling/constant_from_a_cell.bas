Sub Combo_Wide()
    Const FIRST = Cells(9, 4)    ' expect compile error: Constant expression required
End Sub
