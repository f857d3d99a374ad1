Sub Combo_Wide()
    [D9].Copy [A1]: [A1].Cut Destination:=[B1]: [B1].Select
    Debug.Print IsEmpty([A1]); Selection; ActiveCell.Column    ' expect: True 5 2
End Sub
