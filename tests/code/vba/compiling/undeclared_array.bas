Sub Combo_Wide()
    If False Then Debug.Print grid(1)    ' expect compile error: Sub or Function not defined: grid
End Sub
