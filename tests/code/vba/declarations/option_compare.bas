Option Compare Text

Sub Combo_Wide()
    Debug.Print "a" = "A"    ' expect: True
End Sub
