Sub Combo_Wide()
    Dim sum As Currency
    For i = 1 To 10: sum = sum + 0.1: Next
    Debug.Print sum = 1, TypeName(sum), VarType(sum)    ' expect: True Currency 6
    Debug.Print 922337203685477.5807@    ' expect: 922337203685477.5807
End Sub
