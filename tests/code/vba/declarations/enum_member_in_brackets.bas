Enum Piece
    [Empty]
    Fire
End Enum

Sub Combo_Wide()
    Debug.Print [Empty]; Piece.[Empty]; Fire    ' expect: 0 0 1
End Sub
