Sub Combo_Wide()
    Dim Date As Long    ' expect compile error: Date is a word of VBA's own
End Sub
