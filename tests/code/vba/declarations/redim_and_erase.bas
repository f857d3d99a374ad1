Sub Combo_Wide()
    ReDim a(1) As Long: a(1) = 4
    ReDim Preserve a(5)
    Debug.Print a(1)    ' expect: 4
    Erase a
    x = a(1)    ' expect error: 9
End Sub
