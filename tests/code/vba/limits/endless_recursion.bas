Sub Combo_Wide()
    On Error Resume Next
    Combo_Wide    ' expect limit
End Sub
