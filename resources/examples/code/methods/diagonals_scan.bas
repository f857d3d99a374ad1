' Combo_Diagonal, and a Compare that looks at its mask too.
'     combosheet --rules diagonals --code diagonals_scan.bas
Option Explicit

Const BOARD = "D9:K16"
Const TO_HORIZONTAL = 9  ' Rows down from the board.
Const TO_VERTICAL = 18
Const TO_DIAGONAL = 27
Const TO_MERGED = 36

Sub Combo_Diagonal()
    Dim cell As Range
    For Each cell In Range(BOARD)
        cell.Offset(TO_DIAGONAL) = cell.Value  ' [diagonal.copy]
    Next cell
    For Each cell In Range(BOARD)  ' [diagonal.visit]
        If IsDiagonal(cell, 1) Then  ' [diagonal.right]
            MarkThree cell, 1  ' [diagonal.mark-right]
        End If
        If IsDiagonal(cell, -1) Then  ' [diagonal.left]
            MarkThree cell, -1  ' [diagonal.mark-left]
        End If
    Next cell
End Sub

' lean is 1 for down-right, and -1 for down-left. The cells
' around the board are blank: they match no piece.
Function IsDiagonal(cell, lean) As Boolean
    IsDiagonal = cell <> 0 _
        And cell.Offset(1, lean) = cell _
        And cell.Offset(2, 2 * lean) = cell
End Function

Sub MarkThree(cell, lean)
    Dim i As Long
    For i = 0 To 2
        cell.Offset(TO_DIAGONAL + i, i * lean) = cell * 10
    Next i
End Sub

Sub Compare()
    Dim cell As Range, largest As Long
    For Each cell In Range(BOARD)  ' [compare.visit]
        largest = WorksheetFunction.Max( _
            cell.Offset(TO_HORIZONTAL), _
            cell.Offset(TO_VERTICAL), _
            cell.Offset(TO_DIAGONAL))
        If largest >= 10 Then  ' [compare.marked]
            cell.Offset(TO_MERGED) = cell.Value * 10  ' [compare.mark]
        Else
            cell.Offset(TO_MERGED) = cell.Value  ' [compare.keep]
        End If
    Next cell
End Sub
