Sub Combo_Wide()
    first = 1
    second = 2    ' expect compile error: second is one of VBA's own functions
End Sub
