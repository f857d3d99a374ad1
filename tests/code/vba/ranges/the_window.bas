Sub Combo_Wide()
    ActiveWindow.Zoom = 50
    Debug.Print Application.Power(2, 5)    ' expect: 32
    ActiveWindow.Close    ' expect unsupported
End Sub
