Sub Combo_Wide()
    Dim seen As New Collection
    If False Then Debug.Print seen.Exists("a")    ' expect compile error: Collection has no Exists
End Sub
