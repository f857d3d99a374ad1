Sub Combo_Wide()
    Range("D9:E9").Copy Sheets("Backup").Range("A1")
    Debug.Print Sheets("Backup").Range("B1").Parent.Name; Sheets("Backup").Range("B1")    ' expect: Backup 5
    Debug.Print IsEmpty(Range("B1"))    ' expect: True
End Sub
