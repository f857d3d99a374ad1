Sub Bump(k As Long)
    k = k + 1
End Sub

Sub Combo_Wide()
    Bump n:=1    ' expect compile error: Named argument not found
End Sub
