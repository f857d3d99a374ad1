Sub Combo_Wide()
    Dim　個数&: 個数 = Len("火水") _
    + 1: Rem 説明
    Debug.Print 個数    ' expect: 3
End Sub
