Sub A(Optional x, y)    ' expect compile error: Expected Optional
End Sub

Sub Combo_Wide()
    A 1, 2
End Sub
