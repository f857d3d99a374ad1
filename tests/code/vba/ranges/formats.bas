Sub Combo_Wide()
    Application.ScreenUpdating = False
    [D9:E9].Interior.Color = vbRed
    Application.Wait Now + TimeValue("0:00:01")
    MsgBox [E9].Interior.Color    ' expect: 255
End Sub
