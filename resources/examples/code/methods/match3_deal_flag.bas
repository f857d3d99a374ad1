' Color_First for a swap game: no match yet, but a swap that
' would make one.
'     combosheet --rules match3 --code match3_deal_flag.bas
Option Explicit

Const BOARD = "D9:K16"
Const COLOR_COUNT = 7

Sub Color_First()
    Dim cell As Range
    Randomize
    Do
        For Each cell In Range(BOARD)
            cell.Value = AnyColor()  ' [deal.fill]
        Next cell
        If Not RedrawMatches() Then LayBricks  ' [deal.bricks]
    Loop Until HasSwap()  ' [deal.swaps]
End Sub

Function RedrawMatches() As Boolean
    Dim cell As Range, flag As Long, scan As Long
    For scan = 1 To 100
        flag = 0  ' [deal.repeat]
        For Each cell In Range(BOARD)  ' [deal.visit]
            If IsMatched(cell) Then  ' [deal.matched]
                cell.Value = AnyColor()  ' [deal.flag.redraw]
                flag = 1
            End If
        Next cell
        If flag = 0 Then Exit For  ' [deal.clean]
    Next scan
    RedrawMatches = (flag = 0)
End Function

Function AnyColor() As Long
    AnyColor = Int(Rnd * COLOR_COUNT) + 1
End Function

' Pairs laid like bricks hold no line and no square.
Sub LayBricks()
    Dim cell As Range, first As Long, brick As Long
    first = AnyColor()
    For Each cell In Range(BOARD)
        brick = (cell.Column \ 2 + cell.Row) Mod 2
        cell.Value = (first + brick) Mod COLOR_COUNT + 1
    Next cell
    For Each cell In Range(BOARD)
        brick = cell.Value
        cell.Value = AnyColor()
        If IsMatched(cell) Then cell.Value = brick
    Next cell
End Sub

Function HasSwap() As Boolean
    Dim cell As Range
    For Each cell In Range(BOARD)
        HasSwap = IsGoodSwap(cell, cell.Offset(0, 1)) _
            Or IsGoodSwap(cell, cell.Offset(1, 0))
        If HasSwap Then Exit Function
    Next cell
End Function

Function IsGoodSwap(one, other) As Boolean
    If other.Value = 0 Then Exit Function
    SwapCells one, other
    IsGoodSwap = Stands(one, other)
    SwapCells one, other
End Function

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
