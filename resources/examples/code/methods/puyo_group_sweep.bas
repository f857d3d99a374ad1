' Group, by passing back and forth: the smallest number of
' a group spreads through it. Too few PASSES can split it.
'     combosheet --rules puyo --code puyo_group_sweep.bas
Option Explicit

Const BOARD = "D9:I21"
Const FIRST_VISIBLE_ROW = 10
Const GARBAGE = 7
Const TO_NUMBER = 14  ' Rows down from the board.
Const TO_MEMBERS = 28
Const PASSES = 0  ' 0 means as many as it takes.

Sub Group()
    GroupBySweep
    WriteMembers
End Sub

Sub GroupBySweep()
    Dim cell As Range, n As Long, member() As Long
    Dim pass As Long, changed As Long
    ReDim member(Range(BOARD).Count)
    For Each cell In Range(BOARD)
        If ColorInPlay(cell) <> 0 Then
            n = n + 1
            cell.Offset(TO_NUMBER) = n  ' [sweep.index]
            member(n) = 1  ' [sweep.alone]
        End If
    Next cell
    Do
        pass = pass + 1  ' [sweep.pass]
        changed = 0
        Sweep IIf(pass Mod 2 = 1, 1, -1), member, changed
        If PASSES = 0 And changed = 0 Then Exit Do  ' [sweep.stable]
    Loop Until pass = PASSES  ' [sweep.limit]
End Sub

' The way is 1 for forwards, and -1 for backwards.
Sub Sweep(way, member() As Long, changed)
    Dim i As Long, n As Long, cell As Range
    n = Range(BOARD).Count
    For i = 1 To n
        Set cell = Range(BOARD)(IIf(way = 1, i, n + 1 - i))
        If ColorInPlay(cell) <> 0 Then  ' [sweep.visit]
            Meet cell, cell.Offset(0, way), member, changed
            Meet cell, cell.Offset(way, 0), member, changed
        End If
    Next i
End Sub

Sub Meet(cell, near, member() As Long, changed)
    Dim a As Range, b As Range
    If ColorInPlay(near) <> ColorInPlay(cell) Then Exit Sub  ' [sweep.alike]
    Set a = cell.Offset(TO_NUMBER)
    Set b = near.Offset(TO_NUMBER)
    If a <> b Then changed = changed + 1
    If a > b Then GiveWay a, b, member
    If b > a Then GiveWay b, a, member
End Sub

Sub GiveWay(larger, smaller, member() As Long)
    member(smaller.Value) = member(smaller.Value) + 1
    member(larger.Value) = member(larger.Value) - 1
    larger.Value = smaller.Value  ' [sweep.merge]
End Sub

' 0 for garbage, and in the hidden rows.
Function ColorInPlay(cell) As Long
    If cell.Row >= FIRST_VISIBLE_ROW Then
        If cell <> GARBAGE Then ColorInPlay = cell.Value
    End If
End Function

Sub WriteMembers()
    Dim cell As Range, numbers As Range
    Dim n As Long, size As Long
    Set numbers = Range(BOARD).Offset(TO_NUMBER)
    For Each cell In Range(BOARD)
        n = cell.Offset(TO_NUMBER).Value
        If n > 0 Then
            size = WorksheetFunction.CountIf(numbers, n)
            cell.Offset(TO_MEMBERS) = size  ' [group.members]
        End If
    Next cell
End Sub
