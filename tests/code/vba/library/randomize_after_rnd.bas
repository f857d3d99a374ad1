Sub Combo_Wide()
    Rnd -1: Randomize 5: a = Rnd
    Rnd -1: Randomize 5: b = Rnd
    Rnd -1: Randomize 6: c = Rnd
    Debug.Print a = b, a = c    ' expect: True False
End Sub
