Sub Combo_Wide()
    Dim n As Long
    n% = 1    ' expect compile error: Type-declaration character
End Sub
