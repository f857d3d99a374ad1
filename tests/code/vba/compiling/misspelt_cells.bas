Sub Combo_Wide()
    If False Then Cels(1, 1).Value = 1    ' expect compile error: Sub or Function not defined: Cels
End Sub
