Sub Combo_Wide()
    Debug.Print Format("5", "00"), Format("x", "00")    ' expect: 05 x
End Sub
