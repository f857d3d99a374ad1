' Combo_Square marks every 2x2 block of one colour.
'     combosheet --rules squares --code squares_scan.bas
Option Explicit

Const BOARD = "D9:K16"
Const TO_SQUARES = 9  ' Rows down from the board.

Sub Combo_Square()
    Dim cell As Range
    For Each cell In Range(BOARD)
        cell.Offset(TO_SQUARES) = cell.Value  ' [square.copy]
    Next cell
    For Each cell In Range(BOARD)  ' [square.visit]
        If IsSquare(cell) Then  ' [square.alike]
            cell.Offset(TO_SQUARES).Resize(2, 2) = cell * 10  ' [square.mark]
        End If
    Next cell
End Sub

' The cells around the board are blank: they match no piece.
Function IsSquare(cell) As Boolean
    IsSquare = cell <> 0 And cell.Offset(0, 1) = cell _
        And cell.Offset(1, 0) = cell _
        And cell.Offset(1, 1) = cell
End Function
