Sub Combo_Wide()
    Debug.Print Val("&HFFFF"); Val("&O10"); Val("&H10000"); CInt("&H8000")    ' expect: -1 8 65536 -32768
End Sub
