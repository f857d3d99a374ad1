Dim m
Property Get P()
    P = m
End Property

Property Let P(v)
    m = v * 2
End Property

Sub Combo_Wide()
    P = 4
    Debug.Print P    ' expect: 8
End Sub
