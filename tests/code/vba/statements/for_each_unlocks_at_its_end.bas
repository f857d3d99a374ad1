Sub Combo_Wide()
    queue = Array(1, 2)
    For Each x In queue
        queue(1) = 5
        Exit For
    Next
    queue = Array(queue(1))
    Debug.Print queue(0)    ' expect: 5
End Sub
