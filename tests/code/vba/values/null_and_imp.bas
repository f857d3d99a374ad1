Sub Combo_Wide()
    Debug.Print Null Imp True, False Imp Null    ' expect: True True
    Debug.Print True Imp Null, Null Imp False, Not Null    ' expect: Null Null Null
End Sub
