Sub Combo_Wide()
    Do: n = n + 1: Loop Until n = 3
    While n < 5: n = n + 1: Wend
    Do
        Exit Do
    Loop
    For i = 1 To 2
        For j = 2 To 1 Step -1
            n = n + 1
    Next j, i
    Debug.Print n    ' expect: 9
End Sub
