Option Explicit

Sub Combo_Wide()
    Debug.Print 1
    x = 1    ' expect compile error: Variable not defined: x
End Sub
