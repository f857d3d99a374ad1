Attribute VB_Name = "PadPhases"
Option Explicit

' Every phase of the Puzzle & Dragons rules, and a game that is made of them.
'
'     combosheet --code pad.bas
'
' To play it in Excel, follow the three steps under "The game", further down.
' To try only the phases, run Color_First, swap some orbs, and run Combo_Delete.
' If you delete a phase, ComboSheet uses its built-in one, but the game needs yours.

' Change these if you change the rules. The game has its own copies, so change those too.
Const ROW_COUNT As Long = 5
Const COLUMN_COUNT As Long = 6
Const COLOR_COUNT As Long = 6
Const MIN_GROUP As Long = 3
Const SKYFALL As Boolean = True     ' Whether Combo_Delete fills the gaps.

Const RUN_LENGTH As Long = 3    ' This many orbs in a line make a match.
Const MARK As Long = 10         ' A matched orb is written times 10: fire is 1, matched fire 10.

' The sheet row where each layer starts. One blank row lies between two layers.
Const BOARD As Long = 9
Const HORIZONTAL As Long = BOARD + ROW_COUNT + 1
Const VERTICAL As Long = HORIZONTAL + ROW_COUNT + 1
Const MERGED As Long = VERTICAL + ROW_COUNT + 1
Const COMBOS As Long = MERGED + ROW_COUNT + 1
Const FIRST_COLUMN As Long = 4      ' D

' Plays wave after wave. This is for Excel: ComboSheet has a loop of its own.
Sub Combo_Delete()
    Do
        Range(Spot(HORIZONTAL, 1, 1), Spot(COMBOS, ROW_COUNT, COLUMN_COUNT)).ClearContents
        Combo_Wide
        Combo_Height
        Compare
        Count
        If WorksheetFunction.Max(Spot(COMBOS, 1, 1).Resize(ROW_COUNT, COLUMN_COUNT)) = 0 Then Exit Do
        Count_Delete
        Drop_Combo
        If SKYFALL Then Color_Reset
    Loop
End Sub

' Deals a board with no combo on it.
Sub Color_First()
    Dim r As Long, c As Long, redrawn As Boolean
    Randomize
    For r = 1 To ROW_COUNT
        For c = 1 To COLUMN_COUNT
            Spot(BOARD, r, c).Value = RandomColor()
        Next c
    Next r
    ' A new colour can make a new line, so we look again until nothing changes.
    Do
        redrawn = False
        For r = 1 To ROW_COUNT
            For c = 1 To COLUMN_COUNT
                If IsInRun(r, c, 0, 1) Or IsInRun(r, c, 1, 0) Then
                    Spot(BOARD, r, c).Value = RandomColor()
                    redrawn = True
                End If
            Next c
        Next r
    Loop While redrawn
End Sub

' Marks the runs that go across.
Sub Combo_Wide()
    MarkRuns HORIZONTAL, 0, 1
End Sub

' Marks the runs that go down.
Sub Combo_Height()
    MarkRuns VERTICAL, 1, 0
End Sub

' An orb is matched if either mask marks it, and a mark is the larger number.
Sub Compare()
    Dim r As Long, c As Long
    For r = 1 To ROW_COUNT
        For c = 1 To COLUMN_COUNT
            If Spot(HORIZONTAL, r, c).Value > Spot(VERTICAL, r, c).Value Then
                Spot(MERGED, r, c).Value = Spot(HORIZONTAL, r, c).Value
            Else
                Spot(MERGED, r, c).Value = Spot(VERTICAL, r, c).Value
            End If
        Next c
    Next r
End Sub

' Numbers the combos, starting from the bottom left.
Sub Count()
    Dim r As Long, c As Long, found As Long, marked As Long
    For r = ROW_COUNT To 1 Step -1
        For c = 1 To COLUMN_COUNT
            marked = Spot(MERGED, r, c).Value
            If marked >= MARK And Spot(COMBOS, r, c).Value = 0 Then
                If Paint(r, c, marked, found + 1) >= MIN_GROUP Then
                    found = found + 1
                Else
                    Paint r, c, marked, 0   ' Too small, so the number is taken back.
                End If
            End If
        Next c
    Next r
End Sub

' Clears every orb that is in a combo.
Sub Count_Delete()
    Dim r As Long, c As Long
    For r = 1 To ROW_COUNT
        For c = 1 To COLUMN_COUNT
            If Spot(COMBOS, r, c).Value > 0 Then Spot(BOARD, r, c).ClearContents
        Next c
    Next r
End Sub

' Lets the orbs fall.
Sub Drop_Combo()
    Dim r As Long, c As Long, landing As Long
    For c = 1 To COLUMN_COUNT
        landing = ROW_COUNT     ' The lowest row that is still free.
        For r = ROW_COUNT To 1 Step -1
            If Spot(BOARD, r, c).Value <> 0 Then
                If landing > r Then
                    Spot(BOARD, landing, c).Value = Spot(BOARD, r, c).Value
                    Spot(BOARD, r, c).ClearContents
                End If
                landing = landing - 1
            End If
        Next r
    Next c
End Sub

' Fills the gaps with new orbs.
Sub Color_Reset()
    Dim r As Long, c As Long
    For r = 1 To ROW_COUNT
        For c = 1 To COLUMN_COUNT
            If Spot(BOARD, r, c).Value = 0 Then Spot(BOARD, r, c).Value = RandomColor()
        Next c
    Next r
End Sub

' A cell of a layer. Row 1, column 1 is its top left.
Private Function Spot(ByVal layer As Long, ByVal r As Long, ByVal c As Long) As Range
    Set Spot = Cells(layer + r - 1, FIRST_COLUMN + c - 1)
End Function

Private Function IsInside(ByVal r As Long, ByVal c As Long) As Boolean
    IsInside = r >= 1 And r <= ROW_COUNT And c >= 1 And c <= COLUMN_COUNT
End Function

Private Function RandomColor() As Long
    RandomColor = Int(Rnd * COLOR_COUNT) + 1
End Function

Private Sub MarkRuns(ByVal mask As Long, ByVal down As Long, ByVal across As Long)
    Dim r As Long, c As Long
    For r = 1 To ROW_COUNT
        For c = 1 To COLUMN_COUNT
            If IsInRun(r, c, down, across) Then
                Spot(mask, r, c).Value = Spot(BOARD, r, c).Value * MARK
            Else
                Spot(mask, r, c).Value = Spot(BOARD, r, c).Value
            End If
        Next c
    Next r
End Sub

Private Function IsInRun(ByVal r As Long, ByVal c As Long, _
                         ByVal down As Long, ByVal across As Long) As Boolean
    IsInRun = CountSame(r, c, -down, -across) + 1 + CountSame(r, c, down, across) >= RUN_LENGTH
End Function

' How many orbs of this cell's colour follow it in one direction. A gap matches nothing.
Private Function CountSame(ByVal r As Long, ByVal c As Long, _
                           ByVal down As Long, ByVal across As Long) As Long
    Dim orb As Long, found As Long
    orb = Spot(BOARD, r, c).Value
    Do While orb <> 0 And IsInside(r + down, c + across)
        r = r + down
        c = c + across
        If Spot(BOARD, r, c).Value <> orb Then Exit Do
        found = found + 1
    Loop
    CountSame = found
End Function

' Writes a number on this cell and on all joined to it that have the same mark, and counts them.
Private Function Paint(ByVal r As Long, ByVal c As Long, _
                       ByVal marked As Long, ByVal label As Long) As Long
    If Not IsInside(r, c) Then Exit Function
    If Spot(MERGED, r, c).Value <> marked Or Spot(COMBOS, r, c).Value = label Then Exit Function
    Spot(COMBOS, r, c).Value = label
    Paint = 1 + Paint(r - 1, c, marked, label) + Paint(r, c + 1, marked, label) _
              + Paint(r + 1, c, marked, label) + Paint(r, c - 1, marked, label)
End Function

' This runs before each wave. These phases remember nothing, so there is nothing to reset.
Sub Wave_Start()
End Sub

' ---- The game ----
' To put this game into Excel:
'   1. Open a new workbook, and press Alt+F11 to open the VBA editor.
'   2. Choose File > Import File, and pick this file.
'   3. Go back to the empty sheet, press Alt+F8, and run New_Game.
' Select an orb, carry it with the four direction buttons, and press "Let go". You have ten turns.
' Everything below is yours to read and to change.

' The colour of each orb. RGB mixes red, green and blue, each from 0 to 255.
Function GameColor(ByVal orb As Long) As Long
    Select Case orb
        Case 1: GameColor = RGB(229, 72, 77)        ' Fire
        Case 2: GameColor = RGB(47, 134, 235)       ' Water
        Case 3: GameColor = RGB(47, 160, 90)        ' Wood
        Case 4: GameColor = RGB(240, 185, 11)       ' Light
        Case 5: GameColor = RGB(142, 78, 198)       ' Dark
        Case 6: GameColor = RGB(238, 127, 184)      ' Heal
        Case Else: GameColor = RGB(35, 40, 58)      ' An empty cell
    End Select
End Function

' The points for clearing this many orbs. The first combo of a turn is 1, the next is 2.
Function GamePoints(ByVal orbs As Long, ByVal combo As Long) As Long
    GamePoints = 10 * orbs * combo
End Function

Private Function GameBoard() As Range
    Const ROW_COUNT As Long = 5
    Const COLUMN_COUNT As Long = 6
    Set GameBoard = Range("D9").Resize(ROW_COUNT, COLUMN_COUNT)
End Function

Sub New_Game()
    If GameIsHere() Then
        If Not GameIsReady() Then Exit Sub
    ElseIf WorksheetFunction.CountA(Cells) > 0 Or ActiveSheet.Buttons.Count > 0 Then
        MsgBox "This sheet is in use. Please add an empty sheet, and run New_Game there."
        Exit Sub
    End If
    GameLayOut
    Randomize
    GameBoard().ClearContents
    GameWipeLayers
    Color_First
    GameNote("Score").Value = 0
    GameNote("Turns left").Value = 10
    GameNote("Holding").ClearContents
    GameNote("Message").Value = "Select an orb, carry it with the buttons, and let go."
    GameDraw
    GameBoard().Cells(1, 1).Select
End Sub

Sub Game_Left()
    GameCarry 0, -1
End Sub

Sub Game_Right()
    GameCarry 0, 1
End Sub

Sub Game_Up()
    GameCarry -1, 0
End Sub

Sub Game_Down()
    GameCarry 1, 0
End Sub

Sub Game_LetGo()
    If Not GameIsReady() Then Exit Sub
    If GameNote("Holding").Value = "" Then Exit Sub
    GameNote("Holding").ClearContents
    GameNote("Turns left").Value = GameNote("Turns left").Value - 1
    GameNote("Message").Value = "That made no combo."
    GamePlayWaves
    If GameNote("Turns left").Value = 0 Then
        GameNote("Message").Value = "Game over. You scored " & GameNote("Score").Value & " points."
    End If
End Sub

' Swaps the orb that you hold with its neighbour. If you hold none, it takes the selected one.
Private Sub GameCarry(ByVal down As Long, ByVal across As Long)
    Dim here As Range, there As Range, orb As Long
    If Not GameIsReady() Then Exit Sub
    If GameNote("Turns left").Value = 0 Then Exit Sub
    Set here = ActiveCell
    If GameNote("Holding").Value <> "" Then Set here = Range(GameNote("Holding").Value)
    If Intersect(here, GameBoard()) Is Nothing Then
        GameNote("Message").Value = "Select an orb on the board first."
        Exit Sub
    End If
    Set there = here.Offset(down, across)
    If Intersect(there, GameBoard()) Is Nothing Then Exit Sub
    orb = here.Value
    here.Value = there.Value
    there.Value = orb
    GamePaint here, here.Value
    GamePaint there, orb
    GameNote("Holding").Value = there.Address(False, False)
    there.Select
End Sub

' Calls your phases, wave after wave, until no combo is left.
Private Sub GamePlayWaves()
    Dim wave As Long, label As Long, combo As Long
    For wave = 1 To 200
        GameWipeLayers
        Wave_Start
        Combo_Wide
        Combo_Height
        Compare
        Count
        If WorksheetFunction.Max(GameLayer(4)) = 0 Then Exit For
        For label = 1 To WorksheetFunction.Max(GameLayer(4))
            If WorksheetFunction.CountIf(GameLayer(4), label) > 0 Then
                combo = combo + 1
                GameShowCombo label, combo
            End If
        Next label
        Count_Delete
        GameDraw
        Drop_Combo
        GameDraw
        GamePause
        Color_Reset
        GameDraw
        GamePause
    Next wave
End Sub

' Scores the orbs that Count gave this label, and paints them as empty cells.
Private Sub GameShowCombo(ByVal label As Long, ByVal combo As Long)
    Dim cell As Range, points As Long, rowsDown As Long
    rowsDown = GameLayer(4).Row - GameBoard().Row
    For Each cell In GameBoard().Cells
        If Val(cell.Offset(rowsDown, 0).Value) = label Then GamePaint cell, 0
    Next cell
    points = GamePoints(WorksheetFunction.CountIf(GameLayer(4), label), combo)
    GameNote("Score").Value = GameNote("Score").Value + points
    GameNote("Message").Value = "Combo " & combo & " gives you " & points & " points!"
    GamePause
End Sub

Private Sub GameWipeLayers()
    Range(GameLayer(1), GameLayer(4)).ClearContents
End Sub

Private Sub GameDraw()
    Dim cell As Range
    For Each cell In GameBoard().Cells
        If Val(cell.Value) = 0 Then cell.ClearContents
        GamePaint cell, Val(cell.Value)
    Next cell
End Sub

' Makes the cells square, and adds the titles and the buttons.
Private Sub GameLayOut()
    Dim title As Variant
    For Each title In GameTitles()
        GameNote(title).Offset(0, -1).Value = title
        GameNote(title).HorizontalAlignment = xlLeft
    Next title
    GameNote("Game").Value = "My orb game"
    GameNote("Score").Font.Bold = True
    With GameBoard()
        .ColumnWidth = 6
        .RowHeight = 36
        .Font.Size = 20
        .HorizontalAlignment = xlCenter
        .VerticalAlignment = xlCenter
        .Borders.LineStyle = xlContinuous
        .Borders.Weight = xlThin
        .Borders.Color = GameColor(0)
    End With
    Range(GameLayer(1), GameLayer(4)).Font.Color = RGB(150, 150, 150)
    If ActiveSheet.Buttons.Count > 0 Then Exit Sub      ' An earlier game has made them.
    GameButton 1, 2, "Up", "Game_Up"
    GameButton 2, 1, "Left", "Game_Left"
    GameButton 2, 2, "Let go", "Game_LetGo"
    GameButton 2, 3, "Right", "Game_Right"
    GameButton 3, 2, "Down", "Game_Down"
    GameButton 5, 2, "New game", "New_Game"
End Sub

' Waits, so that the player can see what happened. Meanwhile the buttons do nothing.
Private Sub GamePause()
    Dim gameSheet As Worksheet, started As Double
    Set gameSheet = ActiveSheet
    started = Timer
    GameNote("Paused at").Value = started
    Do While Abs(Timer - started) < 0.35
        DoEvents
    Loop
    gameSheet.Activate      ' The player may have clicked on another sheet.
    GameNote("Paused at").ClearContents
End Sub

' Says whether this is the game's sheet, and no turn is being shown on it.
Private Function GameIsReady() As Boolean
    If Not GameIsHere() Then Exit Function
    ' A pause that began long ago was broken off, so it no longer counts.
    GameIsReady = IsEmpty(GameNote("Paused at").Value) _
                  Or Abs(Timer - GameNote("Paused at").Value) > 2
End Function

Private Function GameIsHere() As Boolean
    GameIsHere = (GameNote("Game").Text = "My orb game")
End Function

' Gives a cell the colour and the symbol of an orb. The cell's value stays as it is.
Private Sub GamePaint(ByVal cell As Range, ByVal orb As Long)
    Dim symbol As String
    ' These are a triangle, a dot, a clover, a star, a diamond and a heart.
    symbol = " "
    If orb > 0 Then symbol = ChrW(Choose(orb, 9650, 9679, 9827, 9733, 9670, 9829))
    cell.NumberFormat = """" & symbol & """"
    cell.Interior.Color = GameColor(orb)
    cell.Font.Color = vbWhite
End Sub

' Adds a button right of the board. Pressing it runs the macro.
Private Sub GameButton(ByVal r As Long, ByVal c As Long, ByVal words As String, _
                       ByVal macro As String)
    Dim place As Range, added As Object
    Set place = GameBoard().Cells(r, GameBoard().Columns.Count + 1 + c)
    Set added = ActiveSheet.Buttons.Add(place.Left, place.Top, place.Width, place.Height)
    added.Caption = words
    added.OnAction = macro
End Sub

' The game keeps what it must remember right of the board. This finds the cell with that title.
Private Function GameNote(ByVal title As String) As Range
    Dim titles As Variant, i As Long
    titles = GameTitles()
    For i = LBound(titles) To UBound(titles)
        If titles(i) = title Then Exit For
    Next i
    Set GameNote = Cells(1 + i - LBound(titles), GameBoard().Columns.Count + 6)
End Function

Private Function GameTitles() As Variant
    GameTitles = Array("Game", "Score", "Turns left", "Message", "Holding", "Paused at")
End Function

' The layers lie below the board, with one blank row between them. Count is layer 4.
Private Function GameLayer(ByVal layer As Long) As Range
    Set GameLayer = GameBoard().Offset(layer * (GameBoard().Rows.Count + 1), 0)
End Function
