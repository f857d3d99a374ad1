Const K = 1

Sub Combo_Wide()
    If False Then K = 2    ' expect compile error: Assignment to constant not permitted
End Sub
