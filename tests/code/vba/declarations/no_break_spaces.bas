' Code that is copied from a web page has no-break spaces between its words.
Sub Combo_Wide()
    Dim n As Long
    Debug.Print TypeName(n)    ' expect: Long
End Sub
