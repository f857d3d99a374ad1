Sub Combo_Wide()
    On Error Resume Next
    Do: Loop    ' expect limit
End Sub
