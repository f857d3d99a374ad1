Sub Combo_Wide()
    Debug.Print "[" & Str(0.5) & Str(-0.25) & Str(10) & "]"    ' expect: [ .5-.25 10]
End Sub
