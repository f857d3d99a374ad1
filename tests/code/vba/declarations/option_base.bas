Option Base 1

Sub Combo_Wide()
    Dim a(3)
    Debug.Print LBound(a); Array(7)(1)    ' expect: 1 7
End Sub
