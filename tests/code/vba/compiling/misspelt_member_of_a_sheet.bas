Sub Combo_Wide()
    Dim ws As Worksheet
    If False Then ws.Cels(1, 1) = 1    ' expect compile error: Worksheet has no Cels
End Sub
