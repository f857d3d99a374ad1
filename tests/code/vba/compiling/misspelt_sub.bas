Sub Combo_Wide()
    If False Then Refil    ' expect compile error: Sub or Function not defined: Refil
End Sub
