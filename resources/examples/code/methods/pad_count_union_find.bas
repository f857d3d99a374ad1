' Count, by union-find. Where two numbers meet, a table
' notes that one now points to the other.
'     combosheet --code pad_count_union_find.bas
' pad_count_queue.bas goes on to number groups 1, 2, 3...
Option Explicit

Const BOARD = "D9:I13"
Const TO_MERGED = 18  ' Rows down from the board.
Const TO_NUMBER = 24

Sub Count()
    GroupByUnionFind
End Sub

Sub GroupByUnionFind()
    Dim r As Long, cell As Range, n As Long
    Dim parent() As Long, near
    ReDim parent(Range(BOARD).Count)
    For r = Range(BOARD).Rows.Count To 1 Step -1
        For Each cell In Range(BOARD).Rows(r).Cells
            If ColorInPlay(cell) <> 0 Then
                n = n + 1
                cell.Offset(TO_NUMBER) = n  ' [union.visit]
                parent(n) = n
                For Each near In EarlierNeighbours(cell)
                    Unite cell, near, parent
                Next near
            End If
        Next cell
    Next r
    For Each cell In Range(BOARD)  ' [union.look-up]
        If ColorInPlay(cell) <> 0 Then
            cell.Offset(TO_NUMBER) = Root(cell, parent)  ' [union.root]
        End If
    Next cell
End Sub

' These neighbours have had their turn.
Function EarlierNeighbours(cell) As Variant
    EarlierNeighbours = Array( _
        cell.Offset(1, 0), cell.Offset(0, -1))
End Function

Sub Unite(cell, near, parent() As Long)
    Dim a As Long, b As Long
    If ColorInPlay(near) = ColorInPlay(cell) Then  ' [union.alike]
        a = Root(cell, parent)
        b = Root(near, parent)
        If a > b Then parent(a) = b Else parent(b) = a  ' [union.unite]
    End If
End Sub

Function Root(cell, parent() As Long) As Long
    Dim n As Long
    n = cell.Offset(TO_NUMBER).Value
    Do While parent(n) <> n
        n = parent(n)
    Loop
    Root = n
End Function

' 0 unless Merged marks the cell.
Function ColorInPlay(cell) As Long
    ColorInPlay = cell.Offset(TO_MERGED) \ 10
End Function
