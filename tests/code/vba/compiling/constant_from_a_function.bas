Sub Combo_Wide()
    Const PINK = RGB(255, 0, 255)    ' expect compile error: Constant expression required
End Sub
