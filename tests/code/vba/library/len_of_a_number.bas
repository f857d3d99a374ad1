Sub Combo_Wide()
    Dim a As Long, b As Integer, c As Currency, v
    v = 12345
    Debug.Print Len(a); Len(b); Len(c); Len(v); Len([D9])    ' expect: 4 2 8 5 1
End Sub
