Sub S(n&, Optional b, Optional c = 1, Optional d = 5)
    Debug.Print IsMissing(b)    ' expect: True
    n = c + d
End Sub

Sub Combo_Wide()
    Dim a(1) As Long
    S a(1), c:=2
    Debug.Print a(1)    ' expect: 7
End Sub
