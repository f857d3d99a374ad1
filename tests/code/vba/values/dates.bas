Sub Combo_Wide()
    Dim d As Date
    d = 46023.75
    Debug.Print d, TypeName(d + 1), TypeName(d - d)    ' expect: 1/1/2026 6:00:00 PM Date Double
    Debug.Print TypeName(Date), Int(Now) = Date, TimeSerial(0, 1, 2)    ' expect: Date True 12:01:02 AM
End Sub
