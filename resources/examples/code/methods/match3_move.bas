' The player's move: two neighbours swap. Run it in a
' workbook; ComboSheet always makes the move itself.
Option Explicit

Const ROUTE = "D9-E9"

Sub Move()
    Dim one As Range, other As Range
    Set one = Range(Split(ROUTE, "-")(0))
    Set other = Range(Split(ROUTE, "-")(1))
    SwapCells one, other  ' [swap.trade]
    If Not Stands(one, other) Then  ' [swap.idle]
        SwapCells one, other  ' [swap.back]
    End If
End Sub

Sub SwapCells(one, other)
    Dim held As Variant
    held = one.Value
    one.Value = other.Value
    other.Value = held
End Sub

' It is given two cells that have just been swapped.
Function Stands(one, other) As Boolean
    Stands = one.Value <> other.Value _
        And (IsMatched(one) Or IsMatched(other))
End Function

Function IsMatched(cell) As Boolean
    IsMatched = InLine(cell, 0, 1) Or InLine(cell, 1, 0)
End Function

' The cells around the board are blank: they match no piece.
Function InLine(cell, down, across) As Boolean
    Dim i As Long, length As Long
    If cell.Value = 0 Then Exit Function
    For i = -2 To 2
        length = length + 1
        If cell.Offset(i * down, i * across) <> cell Then
            length = 0
        End If
        If length = 3 Then InLine = True
    Next i
End Function
