Sub Combo_Wide()
    Exit Function    ' expect compile error: Exit Function is not allowed
End Sub
