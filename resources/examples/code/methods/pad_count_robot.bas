' Count, by depth-first search: a robot numbers each cell
' that it enters, and follows its trail out of dead ends.
'     combosheet --code pad_count_robot.bas
Option Explicit

Const BOARD = "D9:I13"
Const TO_MERGED = 18  ' Rows down from the board.
Const TO_NUMBER = 24

Sub Count()
    GroupByRobot
End Sub

Sub GroupByRobot()
    Dim r As Long, home As Range, groups As Long
    For r = Range(BOARD).Rows.Count To 1 Step -1
        For Each home In Range(BOARD).Rows(r).Cells  ' [robot.visit]
            If IsWaiting(home) Then  ' [robot.unvisited]
                groups = groups + 1
                Walk home, groups
            End If
        Next home
    Next r
End Sub

Sub Walk(home, number)
    Dim trail As New Collection, way As Range
    home.Offset(TO_NUMBER) = number  ' [robot.start]
    trail.Add home
    Do
        Set way = OpenWay(trail(trail.Count))  ' [robot.look]
        If Not way Is Nothing Then
            way.Offset(TO_NUMBER) = number  ' [robot.walk]
            trail.Add way
        Else
            trail.Remove trail.Count  ' [robot.back]
        End If
    Loop Until trail.Count = 0  ' [robot.home]
End Sub

' Clockwise from the top. A dead end gives Nothing.
Function OpenWay(robot) As Range
    Dim way As Variant
    For Each way In Neighbours(robot)
        If ColorInPlay(way) = ColorInPlay(robot) _
                And IsWaiting(way) Then
            Set OpenWay = way
            Exit Function
        End If
    Next way
End Function

Function Neighbours(cell) As Variant
    Neighbours = Array( _
        cell.Offset(-1, 0), cell.Offset(0, 1), _
        cell.Offset(1, 0), cell.Offset(0, -1))
End Function

Function IsWaiting(cell) As Boolean
    IsWaiting = ColorInPlay(cell) <> 0 _
        And cell.Offset(TO_NUMBER) = 0
End Function

' 0 unless Merged marks the cell.
Function ColorInPlay(cell) As Long
    ColorInPlay = cell.Offset(TO_MERGED) \ 10
End Function
