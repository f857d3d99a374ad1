Sub Combo_Wide()
    Debug.Print Len(Null), UCase(Null), InStr("a", Null), Abs(Null)    ' expect: Null Null Null Null
    x = UCase$(Null)    ' expect error: 94
End Sub
