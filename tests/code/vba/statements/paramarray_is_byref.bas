Sub Fill(ParamArray items())
    items(0) = 7: items(1) = 8: items(2) = 9
End Sub

Sub Combo_Wide()
    Dim a As Long, b(1)
    Fill a, b(1), 5
    Debug.Print a; b(1)    ' expect: 7 8
End Sub
