' Under the diagonals rules, these take the place of the
' helpers of the same names in the other files here.
Option Explicit

Function IsMatched(cell) As Boolean
    IsMatched = InLine(cell, 0, 1) Or InLine(cell, 1, 0) _
        Or InLine(cell, 1, 1) Or InLine(cell, 1, -1)
End Function

' Clockwise from the top, with the corners.
Function Neighbours(cell) As Variant
    Neighbours = Array( _
        cell.Offset(-1, 0), cell.Offset(-1, 1), _
        cell.Offset(0, 1), cell.Offset(1, 1), _
        cell.Offset(1, 0), cell.Offset(1, -1), _
        cell.Offset(0, -1), cell.Offset(-1, -1))
End Function

' These neighbours have had their turn.
Function EarlierNeighbours(cell) As Variant
    EarlierNeighbours = Array( _
        cell.Offset(1, 1), cell.Offset(1, 0), _
        cell.Offset(1, -1), cell.Offset(0, -1))
End Function
