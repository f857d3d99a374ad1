Sub Renew(list)
    list = Array(3)    ' expect error: 10
End Sub

Sub Combo_Wide()
    queue = Array(1, 2)
    For Each x In queue
        Renew queue
    Next
End Sub
