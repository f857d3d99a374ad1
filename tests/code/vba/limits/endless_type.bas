Type T
    t As T
End Type

Sub Combo_Wide()    ' expect limit
    Dim t As T
End Sub
