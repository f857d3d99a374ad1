Sub Combo_Wide()
    [A1:B4].Select: [B3].Activate
    Debug.Print Selection.Address, ActiveCell.Address    ' expect: $A$1:$B$4 $B$3
    [C7].Activate
    Debug.Print Selection.Address    ' expect: $C$7
End Sub
