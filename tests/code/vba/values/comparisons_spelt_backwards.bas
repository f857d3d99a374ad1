Sub Combo_Wide()
    Debug.Print 1 =< 2, 2 => 3, 1 >< 2    ' expect: True False True
End Sub
