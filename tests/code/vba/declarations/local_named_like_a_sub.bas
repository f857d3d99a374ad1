Sub Tally()
End Sub

Sub Combo_Wide()
    Dim tally As Long
    tally = 2
    Debug.Print tally    ' expect: 2
End Sub
