Const SHEET_NAME = "Game"

Sub Combo_Wide()
    Set ws = Worksheets(SHEET_NAME)
    Sheets("Log").Range("D9") = 1
    Range("E9") = 2
    Debug.Print ws.Range("D9"); ws.Range("E9")    ' expect: 5 2
End Sub
