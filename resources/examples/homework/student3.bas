' Homework: mark every row of three or more.
Sub Combo_Wide()
    Dim r As Long, c As Long, k As Long
    For r = 9 To 13
        For c = 4 To 7
            If Cells(r, c) = Cells(r, c + 1) Then
                For k = 0 To 2
                    Cells(r + 6, c + k) = Cells(r, c) * 10
                Next k
            End If
        Next c
    Next r
End Sub
