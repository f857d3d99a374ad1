Enum Orb
    A = 5
    B
End Enum

Sub Combo_Wide()
    Const C = B * 2
    Dim items(C), e As Orb
    Debug.Print UBound(items); Orb.B    ' expect: 12 6
End Sub
