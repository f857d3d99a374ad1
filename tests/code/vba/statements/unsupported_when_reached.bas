Sub Combo_Wide()
    If False Then UserForm1.Show
    Debug.Print 1    ' expect: 1
    Open "f" For Input As #1    ' expect unsupported
End Sub
