Type Pt
    r As Integer
End Type

Sub Combo_Wide()
    Dim a(3) As Pt
    For Each n In a    ' expect compile error: array of user-defined type
    Next
End Sub
