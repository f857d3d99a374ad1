' Ours stands in for it.
Sub Combo_Delete()
    Combo_Wide
    Drop_Combo
End Sub

Sub Combo_Wide()
    Debug.Print "compiled"    ' expect: compiled
End Sub
