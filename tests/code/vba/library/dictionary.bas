Sub Combo_Wide()
    Set d = CreateObject("Scripting.Dictionary")
    d(2) = d(2) + 1
    d.Add "a", 7
    For Each k In d.Keys: Debug.Print k; d(k);: Next    ' expect: 2 1 a 7
End Sub
