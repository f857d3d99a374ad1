Sub Combo_Wide()
    n = 1    ' expect compile error: above the line that declares it
    Dim n As Long
End Sub
