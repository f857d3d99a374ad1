Sub Combo_Wide()
    Dim n As Long
    Set n = 2    ' expect compile error: Object required
End Sub
