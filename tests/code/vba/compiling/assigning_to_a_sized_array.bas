Sub Combo_Wide()
    Dim a(3)
    a = Array(1, 2)    ' expect compile error: Can't assign to array
End Sub
