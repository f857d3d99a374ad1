Function F()
    Exit Sub    ' expect compile error: Exit Sub is not allowed
End Function

Sub Combo_Wide()
    Debug.Print F
End Sub
