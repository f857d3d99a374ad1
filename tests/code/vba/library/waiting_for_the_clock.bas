Declare Function GetTickCount Lib "k" () As Long
Declare Sub Play Lib "w" ()
Declare Function GetAsyncKeyState Lib "u" (ByVal k As Long) As Integer

Sub Combo_Wide()
    t = GetTickCount
    Do While GetTickCount - t < 900: Loop
    Debug.Print GetAsyncKeyState(vbKeyLeft)    ' expect: 0
    Play    ' expect unsupported
End Sub
