Sub Helper()
End Sub

Dim total As Long    ' expect compile error: Only comments may appear

Sub Combo_Wide()
    Debug.Print 1
End Sub
