Sub Combo_Wide()
    Debug.Print IsEmpty(Sheet1.Range("D9")), IsEmpty(Sheet2.Range("D9"))    ' expect: True True
End Sub
