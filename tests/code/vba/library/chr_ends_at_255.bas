Sub Combo_Wide()
    Debug.Print Asc(Chr(255)); AscW(ChrW(256))    ' expect: 255 256
    x = Chr(256)    ' expect error: 5
End Sub
