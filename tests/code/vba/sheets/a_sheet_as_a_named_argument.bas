Sub Show(Optional first, Optional sheet)
    Debug.Print IsMissing(first), sheet.Name    ' expect: True Sheet2
End Sub

Sub Combo_Wide()
    Show sheet:=Sheet2
End Sub
