Function F()
    Static n%
    n = n + 1: F = n
End Function

Sub Combo_Wide()
    Debug.Print F; F()    ' expect: 1 2
End Sub
