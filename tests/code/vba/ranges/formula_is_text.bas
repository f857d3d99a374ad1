Sub Combo_Wide()
    [A1] = 8
    Debug.Print TypeName([A1].Formula), [A1].Formula & "|" & [A2].Formula & "|"    ' expect: String 8||
End Sub
