Dim Count As Long
Sub Count()    ' expect compile error: Ambiguous name detected
End Sub

Sub Combo_Wide()
    Debug.Print 1
End Sub
