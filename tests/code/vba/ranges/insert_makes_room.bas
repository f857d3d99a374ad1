Sub Combo_Wide()
    [A1] = 1: [A2] = 2
    [A1].Insert xlShiftDown
    Debug.Print IsEmpty([A1]); [A2]; [A3]    ' expect: True 1 2
End Sub
