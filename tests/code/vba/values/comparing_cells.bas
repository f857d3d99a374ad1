Sub Combo_Wide()
    [A1] = 5
    Debug.Print [A1] = "", [A1] = "5", "a1" Like "?#"    ' expect: False True True
End Sub
