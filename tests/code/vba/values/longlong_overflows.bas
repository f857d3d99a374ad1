Sub Combo_Wide()
    n = CLngLng(2 ^ 62)
    n = n + n    ' expect error: 6
End Sub
