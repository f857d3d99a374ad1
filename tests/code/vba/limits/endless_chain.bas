Sub Combo_Wide()
    Do: Set n = New Collection: n.Add c: Set c = n: Loop    ' expect limit
End Sub
