Sub Combo_Wide()
    Dim parts() As String, loose
    parts = Split("4 2"): loose = parts
    [A1] = 4
    Debug.Print parts(0) = [A1].Value    ' expect: True
    Debug.Print loose(0) = [A1].Value    ' expect: False
End Sub
