Sub Combo_Wide()
    Dim q As New Collection
    q.Add Array(1, 2): q.Add 5, "k"
    Debug.Print q(1)(1); q("K")    ' expect: 2 5
    q.Remove 1
    Debug.Print q.Count    ' expect: 1
    q.Add 1, "k"    ' expect error: 457
End Sub
