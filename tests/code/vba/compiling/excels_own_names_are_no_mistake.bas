Option Explicit

Sub Combo_Wide()
    Dim box As Shape, answer As VbMsgBoxResult, files As Scripting.FileSystemObject
    If False Then
        Set box = ActiveSheet.Shapes.AddShape(msoShapeOval, 0, 0, 9, 9)
        Debug.Print StrConv(InputBox("Name?"), vbWide), Year(Date), xlEdgeTop, rgbNavy, vbKeyA
        frmScore.Show
        Unload UserForm1
    End If
    Debug.Print "compiled"    ' expect: compiled
End Sub
