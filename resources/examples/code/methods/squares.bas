' Under the squares rules, these take the place of the
' helpers of the same names in the other files here.
Option Explicit

Const TO_SQUARES = 9  ' Rows down from the board.

' 0 unless Squares marks the cell.
Function ColorInPlay(cell) As Long
    ColorInPlay = cell.Offset(TO_SQUARES) \ 10
End Function

Function IsMatched(cell) As Boolean
    IsMatched = IsSquare(cell) _
        Or IsSquare(cell.Offset(0, -1)) _
        Or IsSquare(cell.Offset(-1, 0)) _
        Or IsSquare(cell.Offset(-1, -1))
End Function

' The cells around the board are blank: they match no piece.
Function IsSquare(cell) As Boolean
    IsSquare = cell <> 0 And cell.Offset(0, 1) = cell _
        And cell.Offset(1, 0) = cell _
        And cell.Offset(1, 1) = cell
End Function
