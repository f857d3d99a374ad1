' A few functions may stand in a constant.
Const HALF = Int(7 / 2)

Sub Combo_Wide()
    Debug.Print HALF    ' expect: 3
End Sub
