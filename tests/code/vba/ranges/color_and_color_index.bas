Sub Combo_Wide()
    [A1].Interior.ColorIndex = 3: [B1].Font.Color = RGB(0, 0, 250)
    Debug.Print [A1].Interior.Color = vbRed; [B1].Font.ColorIndex    ' expect: True 5
End Sub
