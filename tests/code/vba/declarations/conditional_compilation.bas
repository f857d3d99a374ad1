#If VBA7 Then
Const N = 1
Private Declare PtrSafe Sub Sleep Lib "k" (ByVal n As Long)
#Else
?
#End If

Sub Combo_Wide()
    Sleep 5
    Debug.Print N    ' expect: 1
End Sub
