Sub Combo_Wide()
    s = "x"
    Do: s = s & s: Loop    ' expect limit
End Sub
