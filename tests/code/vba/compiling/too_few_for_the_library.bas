Sub Combo_Wide()
    If False Then x = Left("abc")    ' expect compile error: Argument not optional
End Sub
