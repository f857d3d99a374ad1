Sub Combo_Wide()
    Names.Add "Board", "=Sheet1!$D$9:$I$13": [K2:L2].Name = "pair"
    Debug.Print Range("board")(1, 1); Sheet1.Range("pair").Width; [pair].Top    ' expect: 5 96 15
    x = Range("nobody")    ' expect error: 1004
End Sub
