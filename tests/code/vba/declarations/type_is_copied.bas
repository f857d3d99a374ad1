Private Type P
    x As Long
    n(2) As Byte
End Type

Sub Combo_Wide()
    Dim a(1) As P, b As P
    With a(1)
        .x = 3: .n(2) = 4
    End With
    b = a(1): b.n(2) = 5
    Debug.Print b.x; a(1).n(2)    ' expect: 3 4
End Sub
