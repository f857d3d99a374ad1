Sub Combo_Wide()
    len = 3    ' expect compile error: len is a word of VBA's own
End Sub
