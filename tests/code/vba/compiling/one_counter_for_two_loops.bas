Sub Combo_Wide()
    For r = 1 To 2
        For r = 1 To 3    ' expect compile error: For control variable already in use
        Next
    Next
End Sub
