Sub Combo_Wide()
    On Error Resume Next
    ReDim a(99999, 99999)    ' expect limit
End Sub
