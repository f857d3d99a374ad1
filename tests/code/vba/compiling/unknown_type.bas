Sub Combo_Wide()
    Dim n As Lnog    ' expect compile error: User-defined type not defined: Lnog
End Sub
