Sub Combo_Wide()
    s = "abc": Mid(s, 2) = "X"
    Debug.Print Join(Split("a b"), "-"), s, InStr(s, "c")    ' expect: a-b aXc 3
    Debug.Print Replace(s, "X", ""), Format(5, "00"), Hex(RGB(1, 2, 3))    ' expect: ac 05 30201
End Sub
