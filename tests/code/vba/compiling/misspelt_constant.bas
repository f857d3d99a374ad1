Option Explicit

Sub Combo_Wide()
    If False Then Cells(1, 1).Interior.Color = vbRedd    ' expect compile error: Variable not defined: vbRedd
End Sub
