Function F(n) As Long
    If n > 0 Then F = 1 + F(n - 1)
End Function

Sub Combo_Wide()
    Debug.Print F(999)    ' expect: 999
End Sub
