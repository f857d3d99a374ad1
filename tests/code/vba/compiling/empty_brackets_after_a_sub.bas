Sub Helper()
End Sub

Sub Combo_Wide()
    Helper()    ' expect compile error: leave out the empty brackets
End Sub
