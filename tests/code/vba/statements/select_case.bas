Sub Combo_Wide()
    For i = 1 To 4
        Select Case i
            Case 0, 1: s = s & "a"
            Case 2 To 2: s = s & "b"
            Case Is > 3: s = s & "c"
            Case Else: s = s & "d"
        End Select
    Next
    Debug.Print s    ' expect: abdc
End Sub
