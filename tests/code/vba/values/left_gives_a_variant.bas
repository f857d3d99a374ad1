' The text of a Variant never equals the number of another. That of a String does.
Sub Combo_Wide()
    [A1] = 30: [B1] = 3
    Debug.Print Left([A1].Value, 1) = [B1].Value    ' expect: False
    Debug.Print Left$([A1].Value, 1) = [B1].Value    ' expect: True
End Sub
