Sub Combo_Wide()
    If 0 Then x = 1 Else x = 2: y = 3
    If x = 1 Then
        ElseIf y = 3 Then
            Debug.Print x    ' expect: 2
        Else
            Debug.Print 0
        End If
End Sub
