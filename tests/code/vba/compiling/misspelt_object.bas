Option Explicit

Sub Combo_Wide()
    If False Then bord.Value = 1    ' expect compile error: Variable not defined: bord
End Sub
