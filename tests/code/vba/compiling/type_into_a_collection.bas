Type Pt
    r As Integer
End Type

Sub Combo_Wide()
    Dim p As Pt, queue As New Collection
    queue.Add p    ' expect compile error: Only user-defined types
End Sub
