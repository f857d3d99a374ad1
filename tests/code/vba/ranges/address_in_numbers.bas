Sub Combo_Wide()
    Debug.Print [B3].Address(True, True, xlR1C1)    ' expect: R3C2
    Debug.Print [B3:C3].Address(False, False, xlR1C1, , [B1])    ' expect: R[2]C:R[2]C[1]
End Sub
