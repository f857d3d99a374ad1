Sub Combo_Wide()
    Debug.Print CCur(1.23456); CCur(-0.5); CCur(0.00004); CCur("12")    ' expect: 1.2346 -0.5 0 12
    Debug.Print CLng(2.5@); Int(-2.5@); TypeName(Int(2.5@))    ' expect: 2 -3 Currency
End Sub
