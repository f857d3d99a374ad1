Sub Bump(k As Long)
    k = k + 1
End Sub

Sub Combo_Wide()
    Dim n As Integer
    Bump (n)
    Bump n + 0
    Debug.Print n    ' expect: 0
End Sub
