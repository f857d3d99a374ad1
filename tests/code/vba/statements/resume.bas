Sub Combo_Wide()
    On Error GoTo Mend
    x = 6 / n
    Debug.Print seen; x    ' expect: 11 3
    End
Mend:
    seen = Err.Number: n = 2
    Resume
End Sub
