Sub Combo_Wide()
    Dim b As Byte
    For b = 254 To 255
    Next    ' expect error: 6
End Sub
