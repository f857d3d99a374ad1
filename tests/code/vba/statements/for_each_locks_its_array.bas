Sub Combo_Wide()
    queue = Array(1, 2)
    For Each x In queue
        ReDim Preserve queue(2)    ' expect error: 10
    Next
End Sub
