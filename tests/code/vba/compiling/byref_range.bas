Sub Paint(cell As Range)
End Sub

Sub Combo_Wide()
    For Each c In [D9:E9]
        Paint c    ' expect compile error: ByRef argument type mismatch
    Next
End Sub
