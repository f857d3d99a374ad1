Type Pt
    r As Integer
End Type

Sub Take(ByVal p As Pt)    ' expect compile error: may not be passed ByVal
End Sub

Sub Combo_Wide()
    Debug.Print 1
End Sub
