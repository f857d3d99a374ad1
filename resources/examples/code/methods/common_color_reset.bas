' Color_Reset is the refill: new pieces fill the gaps.
'     combosheet --skyfall on --code common_color_reset.bas
Option Explicit

Const BOARD = "D9:I13"
Const COLOR_COUNT = 6
Const REFILL = "random"  ' "off", "random" or "queue"
Const QUEUE = ""  ' A digit for each piece.

Sub Color_Reset()
    If REFILL = "off" Then Exit Sub  ' [reset.off]
    If REFILL = "random" Then DrawOrbs Else TakeOrbs
End Sub

Sub DrawOrbs()
    Dim cell As Range
    For Each cell In Range(BOARD)
        If cell = 0 Then  ' [reset.visit]
            cell.Value = Int(Rnd * COLOR_COUNT) + 1  ' [reset.draw]
        End If
    Next cell
End Sub

Sub TakeOrbs()
    Static used As Long  ' It lasts from wave to wave.
    Dim r As Long, cell As Range
    For r = Range(BOARD).Rows.Count To 1 Step -1
        For Each cell In Range(BOARD).Rows(r).Cells
            If cell = 0 And used < Len(QUEUE) Then  ' [reset.visit-floor]
                used = used + 1
                cell.Value = Val(Mid(QUEUE, used, 1))  ' [reset.take]
            End If
        Next cell
    Next r
End Sub
