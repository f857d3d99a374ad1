Sub Combo_Wide()
    [A1] = 1: [A2] = 2: [A3] = 3: [B1] = 4
    [A1].Delete xlUp
    Debug.Print [A1]; [A2]; IsEmpty([A3]), [B1]    ' expect: 2 3 True 4
    [A1].Delete Shift:=xlToLeft
    Debug.Print [A1]; IsEmpty([B1])    ' expect: 4 True
End Sub
