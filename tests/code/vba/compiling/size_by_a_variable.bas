Dim m As Long
Dim g(m) As Long    ' expect compile error: Constant expression required

Sub Combo_Wide()
    g(0) = 1
End Sub
