Function Doubled(x)
    Doubled = x * 2
End Function

Sub Combo_Wide()
    Dim n As Integer
    n = 20000
    Debug.Print Doubled(n)    ' expect: 40000
End Sub
