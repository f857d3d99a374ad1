Sub Take(ByVal g() As Long)    ' expect compile error: Array argument must be ByRef
End Sub

Sub Combo_Wide()
    Debug.Print 1
End Sub
