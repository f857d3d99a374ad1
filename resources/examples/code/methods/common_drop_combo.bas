' Drop_Combo lets everything fall. Working from the floor
' up, each piece's place is already free.
'     combosheet --code common_drop_combo.bas
Option Explicit

Const BOARD = "D9:I13"
Const ROW_COUNT = 5

Sub Drop_Combo()
    Dim r As Long, cell As Range
    For r = ROW_COUNT - 1 To 1 Step -1
        For Each cell In Range(BOARD).Rows(r).Cells
            If cell <> 0 Then Fall cell, ROW_COUNT - r  ' [drop.visit]
        Next cell
    Next r
End Sub

Sub Fall(cell, rowsBeneath)
    Dim k As Long, gaps As Long
    For k = 1 To rowsBeneath
        If cell.Offset(k) = 0 Then gaps = gaps + 1
    Next k
    If gaps > 0 Then  ' [drop.gap]
        cell.Offset(gaps) = cell.Value  ' [drop.fall]
        cell.ClearContents
    End If
End Sub
