Sub Combo_Wide()
    Debug.Print InStrRev("RGB", "B", 9); InStrRev("RGB", "B", 3)    ' expect: 0 3
End Sub
