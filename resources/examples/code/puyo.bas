Attribute VB_Name = "PuyoPhases"
Option Explicit

' Every phase of the Puyo Puyo rules, and a game that is made of them.
'
'     combosheet --rules puyo --code puyo.bas
'
' To play it in Excel, follow the three steps under "The game", further down.
' To try only the phases, run Color_First, add some puyos, and run Combo_Delete.
' If you delete a phase, ComboSheet uses its built-in one, but the game needs yours.

' Change these if you change the rules. The game has its own copies, so change those too.
Const ROW_COUNT As Long = 13
Const COLUMN_COUNT As Long = 6
Const COLOR_COUNT As Long = 4
Const MIN_GROUP As Long = 4
Const HIDDEN_ROWS As Long = 1       ' Nothing in these top rows joins a group or vanishes.
Const SKYFALL As Boolean = False    ' Whether Combo_Delete fills the gaps.

Const GARBAGE As Long = 7           ' It joins no group, and vanishes when a puyo beside it does.

' The sheet row where each layer starts. One blank row lies between two layers.
Const BOARD As Long = 9
Const GROUPS As Long = BOARD + ROW_COUNT + 1
Const MEMBERS As Long = GROUPS + ROW_COUNT + 1
Const COMBOS As Long = MEMBERS + ROW_COUNT + 1
Const FIRST_COLUMN As Long = 4      ' D

' Plays the whole chain. This is for Excel: ComboSheet has a loop of its own.
Sub Combo_Delete()
    Drop_Combo
    Do
        Range(Spot(GROUPS, 1, 1), Spot(COMBOS, ROW_COUNT, COLUMN_COUNT)).ClearContents
        Group
        Count
        If WorksheetFunction.Max(Spot(COMBOS, 1, 1).Resize(ROW_COUNT, COLUMN_COUNT)) = 0 Then Exit Do
        Count_Delete
        Drop_Combo
        If SKYFALL Then Color_Reset
    Loop
End Sub

' Fills the lower half of the field, with no group large enough to vanish.
Sub Color_First()
    Dim r As Long, c As Long, puyo As Long, tries As Long
    Dim seen() As Boolean
    Randomize
    Spot(BOARD, 1, 1).Resize(ROW_COUNT, COLUMN_COUNT).ClearContents
    For r = ROW_COUNT To ROW_COUNT - ROW_COUNT \ 2 + 1 Step -1
        For c = 1 To COLUMN_COUNT
            puyo = RandomColor()
            For tries = 1 To COLOR_COUNT
                Spot(BOARD, r, c).Value = puyo
                ReDim seen(1 To ROW_COUNT, 1 To COLUMN_COUNT)
                If GroupSize(r, c, puyo, seen) < MIN_GROUP Then Exit For
                puyo = puyo Mod COLOR_COUNT + 1     ' The next colour.
            Next tries
            If tries > COLOR_COUNT Then     ' No colour fits here, so the pile stays lower.
                Spot(BOARD, r, c).ClearContents
                Exit Sub
            End If
        Next c
    Next r
End Sub

' Gives each group a number, and writes its size in each of its cells.
Sub Group()
    Dim r As Long, c As Long, puyo As Long, found As Long
    Dim seen() As Boolean
    ReDim seen(1 To ROW_COUNT, 1 To COLUMN_COUNT)
    For r = HIDDEN_ROWS + 1 To ROW_COUNT
        For c = 1 To COLUMN_COUNT
            puyo = Spot(BOARD, r, c).Value
            If puyo <> 0 And puyo <> GARBAGE And Not seen(r, c) Then
                found = found + 1
                Paint r, c, puyo, found, GroupSize(r, c, puyo, seen)
            End If
        Next c
    Next r
End Sub

' Numbers the groups that are large enough to vanish, starting from the bottom left.
Sub Count()
    Dim r As Long, c As Long, label As Long, found As Long
    Dim comboOf(1 To ROW_COUNT * COLUMN_COUNT) As Long      ' From a group's number to its combo's.
    For r = ROW_COUNT To 1 Step -1
        For c = 1 To COLUMN_COUNT
            If Spot(MEMBERS, r, c).Value >= MIN_GROUP Then
                label = Spot(GROUPS, r, c).Value
                If comboOf(label) = 0 Then
                    found = found + 1
                    comboOf(label) = found
                End If
                Spot(COMBOS, r, c).Value = comboOf(label)
            End If
        Next c
    Next r
End Sub

' Clears the counted puyos, and the garbage that touches them.
Sub Count_Delete()
    Dim r As Long, c As Long
    For r = 1 To ROW_COUNT
        For c = 1 To COLUMN_COUNT
            If Spot(COMBOS, r, c).Value > 0 Then
                Spot(BOARD, r, c).ClearContents
                ClearGarbage r - 1, c
                ClearGarbage r, c + 1
                ClearGarbage r + 1, c
                ClearGarbage r, c - 1
            End If
        Next c
    Next r
End Sub

' Lets everything fall, from the hidden rows too.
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

' Fills the gaps. It is called only when the refill is on.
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

' What is in this cell. Off the field and in the hidden rows there seems to be nothing.
Private Function VisiblePuyo(ByVal r As Long, ByVal c As Long) As Long
    If r > HIDDEN_ROWS And r <= ROW_COUNT And c >= 1 And c <= COLUMN_COUNT Then
        VisiblePuyo = Spot(BOARD, r, c).Value
    End If
End Function

Private Function RandomColor() As Long
    RandomColor = Int(Rnd * COLOR_COUNT) + 1
End Function

' Counts this puyo and all of its colour that are joined to it. "seen" keeps any from counting twice.
Private Function GroupSize(ByVal r As Long, ByVal c As Long, ByVal puyo As Long, _
                           seen() As Boolean) As Long
    If VisiblePuyo(r, c) <> puyo Then Exit Function
    If seen(r, c) Then Exit Function
    seen(r, c) = True
    GroupSize = 1 + GroupSize(r - 1, c, puyo, seen) + GroupSize(r, c + 1, puyo, seen) _
                  + GroupSize(r + 1, c, puyo, seen) + GroupSize(r, c - 1, puyo, seen)
End Function

' Writes a group's number and size for each of its cells.
Private Sub Paint(ByVal r As Long, ByVal c As Long, ByVal puyo As Long, _
                  ByVal label As Long, ByVal size As Long)
    If VisiblePuyo(r, c) <> puyo Then Exit Sub
    If Spot(GROUPS, r, c).Value = label Then Exit Sub
    Spot(GROUPS, r, c).Value = label
    Spot(MEMBERS, r, c).Value = size
    Paint r - 1, c, puyo, label, size
    Paint r, c + 1, puyo, label, size
    Paint r + 1, c, puyo, label, size
    Paint r, c - 1, puyo, label, size
End Sub

Private Sub ClearGarbage(ByVal r As Long, ByVal c As Long)
    If VisiblePuyo(r, c) = GARBAGE Then Spot(BOARD, r, c).ClearContents
End Sub

' This runs before each wave. These phases remember nothing, so there is nothing to reset.
Sub Wave_Start()
End Sub

' ---- The game ----
' To put this game into Excel:
'   1. Open a new workbook, and press Alt+F11 to open the VBA editor.
'   2. Choose File > Import File, and pick this file.
'   3. Go back to the empty sheet, press Alt+F8, and run New_Game.
' Move and turn the pair with the buttons, and press "Drop". The game is over when the third
' column is filled up to the grey row. Everything below is yours to read and to change.

' The colour of each puyo. RGB mixes red, green and blue, each from 0 to 255.
Function GameColor(ByVal puyo As Long) As Long
    Select Case puyo
        Case 1: GameColor = RGB(229, 72, 77)        ' Red
        Case 2: GameColor = RGB(47, 134, 235)       ' Blue
        Case 3: GameColor = RGB(47, 160, 90)        ' Green
        Case 4: GameColor = RGB(240, 185, 11)       ' Yellow
        Case 5: GameColor = RGB(142, 78, 198)       ' Purple
        Case Else: GameColor = RGB(35, 40, 58)      ' An empty cell
    End Select
End Function

' The points for clearing this many puyos. The first clear of a chain is 1, the next is 2.
Function GamePoints(ByVal puyos As Long, ByVal chain As Long) As Long
    GamePoints = 10 * puyos * chain
End Function

Private Function GameBoard() As Range
    Const ROW_COUNT As Long = 13
    Const COLUMN_COUNT As Long = 6
    Set GameBoard = Range("D9").Resize(ROW_COUNT, COLUMN_COUNT)
End Function

' The game is over when this cell is filled. It is the top visible cell of the third column.
Private Function GameLastCell() As Range
    Const HIDDEN_ROWS As Long = 1
    Set GameLastCell = GameBoard().Cells(HIDDEN_ROWS + 1, 3)
End Function

' A pair is kept as two digits. For example, 13 is a red puyo and a green one.
Private Function GameRandomPair() As Long
    Const COLOR_COUNT As Long = 4
    GameRandomPair = 10 * (Int(Rnd * COLOR_COUNT) + 1) + Int(Rnd * COLOR_COUNT) + 1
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
    GameNote("Score").Value = 0
    GameNote("Next pair").Value = GameRandomPair()
    GameNote("Message").Value = "Move and turn the pair, and then drop it."
    GameDraw
    GameTakeNextPair
End Sub

Sub Game_Left()
    GameMove -1, 0
End Sub

Sub Game_Right()
    GameMove 1, 0
End Sub

Sub Game_TurnLeft()
    GameMove 0, -1
End Sub

Sub Game_TurnRight()
    GameMove 0, 1
End Sub

Sub Game_Drop()
    Dim cell As Range, r As Long
    If Not GameCanPlay() Then Exit Sub
    For Each cell In GameWaitingRows().Rows(2).Cells
        If cell.Value <> 0 And Cells(GameBoard().Row, cell.Column).Value <> 0 Then
            GameNote("Message").Value = "There is no room in that column."
            Exit Sub
        End If
    Next cell
    GameNote("Message").ClearContents
    For r = 2 To 1 Step -1      ' The lower puyo falls first.
        For Each cell In GameWaitingRows().Rows(r).Cells
            If cell.Value <> 0 Then GameLetFall cell
        Next cell
    Next r
    GamePlayChain
    If GameLastCell().Value = 0 Then
        GameTakeNextPair
    Else
        GameNote("Message").Value = "Game over. You scored " & GameNote("Score").Value & " points."
    End If
End Sub

' Moves a waiting puyo into the top row, and lets it fall. A puyo that finds no room is lost.
Private Sub GameLetFall(ByVal cell As Range)
    With Cells(GameBoard().Row, cell.Column)
        If .Value = 0 Then .Value = cell.Value
    End With
    cell.Clear
    Drop_Combo
    GameDraw
End Sub

' Calls your phases, again and again, until nothing more vanishes.
Private Sub GamePlayChain()
    Dim chain As Long, puyos As Long, points As Long
    For chain = 1 To 200
        GameWipeLayers
        Wave_Start
        Group
        Count
        puyos = WorksheetFunction.CountIf(GameLayer(3), ">0")
        If puyos = 0 Then Exit For
        GamePause
        Count_Delete
        points = GamePoints(puyos, chain)
        GameNote("Score").Value = GameNote("Score").Value + points
        GameNote("Message").Value = "Chain " & chain & " gives you " & points & " points!"
        GameDraw
        GamePause
        Drop_Combo
        GameDraw
    Next chain
End Sub

Private Sub GameTakeNextPair()
    GameNote("Pair").Value = GameNote("Next pair").Value
    GameNote("Next pair").Value = GameRandomPair()
    GameNote("Column").Value = 3
    GameNote("Turn").Value = 0
    GameDrawPairs
End Sub

' Moves or turns the pair, and keeps both of its puyos between the walls.
' In turn 0 the second puyo is above the first. In 1 it is right, in 2 below, and in 3 left.
Private Sub GameMove(ByVal across As Long, ByVal clockwise As Long)
    Dim turn As Long, c As Long, lowest As Long, highest As Long
    If Not GameCanPlay() Then Exit Sub
    turn = (GameNote("Turn").Value + clockwise + 4) Mod 4
    lowest = IIf(turn = 3, 2, 1)
    highest = GameBoard().Columns.Count - IIf(turn = 1, 1, 0)
    c = GameNote("Column").Value + across
    If c < lowest Then c = lowest
    If c > highest Then c = highest
    GameNote("Turn").Value = turn
    GameNote("Column").Value = c
    GameDrawPairs
End Sub

Private Function GameCanPlay() As Boolean
    If GameIsReady() Then GameCanPlay = (GameLastCell().Value = 0)
End Function

' The pair waits in these two rows above the field.
Private Function GameWaitingRows() As Range
    Set GameWaitingRows = GameBoard().Offset(-3, 0).Resize(2)
End Function

Private Sub GameDrawPairs()
    Dim first As Range, turn As Long, pair As Long
    GameWaitingRows().Clear
    turn = GameNote("Turn").Value
    pair = GameNote("Pair").Value
    Set first = GameWaitingRows().Cells(IIf(turn = 2, 1, 2), GameNote("Column").Value)
    GamePut first, pair \ 10
    GamePut first.Offset(Choose(turn + 1, -1, 0, 1, 0), Choose(turn + 1, 0, 1, 0, -1)), pair Mod 10
    pair = GameNote("Next pair").Value
    GamePut Range("B11"), pair \ 10
    GamePut Range("B10"), pair Mod 10
End Sub

Private Sub GamePut(ByVal cell As Range, ByVal puyo As Long)
    cell.Value = puyo
    cell.HorizontalAlignment = xlCenter
    cell.VerticalAlignment = xlCenter
    GamePaint cell, puyo
End Sub

Private Sub GameWipeLayers()
    Range(GameLayer(1), GameLayer(3)).ClearContents
End Sub

Private Sub GameDraw()
    Dim cell As Range, puyo As Long, firstVisible As Long
    firstVisible = GameLastCell().Row
    For Each cell In GameBoard().Cells
        puyo = Val(cell.Value)
        GamePaint cell, puyo
        If puyo = 0 Then cell.ClearContents
        If puyo = 0 And cell.Row < firstVisible Then cell.Interior.Color = RGB(110, 116, 135)
    Next cell
End Sub

' Makes the cells square, and adds the titles and the buttons.
Private Sub GameLayOut()
    Dim title As Variant
    For Each title In GameTitles()
        GameNote(title).Offset(0, -1).Value = title
        GameNote(title).HorizontalAlignment = xlLeft
    Next title
    GameNote("Game").Value = "My puyo game"
    GameNote("Score").Font.Bold = True
    Range("B9").Value = "Next"
    Range("A9:C9").ColumnWidth = 4.5
    GameWaitingRows().RowHeight = 21
    With GameBoard()
        .ColumnWidth = 3.3
        .RowHeight = 21
        .HorizontalAlignment = xlCenter
        .VerticalAlignment = xlCenter
        .Borders.LineStyle = xlContinuous
        .Borders.Weight = xlThin
        .Borders.Color = RGB(59, 66, 92)
    End With
    Range(GameLayer(1), GameLayer(3)).Font.Color = RGB(150, 150, 150)
    If ActiveSheet.Buttons.Count > 0 Then Exit Sub      ' An earlier game has made them.
    GameButton 2, 1, "Turn left", "Game_TurnLeft"
    GameButton 2, 3, "Turn right", "Game_TurnRight"
    GameButton 4, 1, "Left", "Game_Left"
    GameButton 4, 2, "Drop", "Game_Drop"
    GameButton 4, 3, "Right", "Game_Right"
    GameButton 8, 2, "New game", "New_Game"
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
    GameIsHere = (GameNote("Game").Text = "My puyo game")
End Function

' Gives a cell the colour and the symbol of a puyo. The cell's value stays as it is.
Private Sub GamePaint(ByVal cell As Range, ByVal puyo As Long)
    Dim symbol As String
    ' These are a triangle, a dot, a clover, a star and a diamond.
    symbol = " "
    If puyo > 0 Then symbol = ChrW(Choose(puyo, 9650, 9679, 9827, 9733, 9670))
    cell.NumberFormat = """" & symbol & """"
    cell.Interior.Color = GameColor(puyo)
    cell.Font.Color = vbWhite
End Sub

' Adds a button right of the board. Pressing it runs the macro.
Private Sub GameButton(ByVal r As Long, ByVal c As Long, ByVal words As String, _
                       ByVal macro As String)
    Dim place As Range, added As Object
    Set place = GameBoard().Cells(r, GameBoard().Columns.Count + 1 + c).Resize(2, 1)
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
    GameTitles = Array("Game", "Score", "Message", "Pair", "Next pair", "Column", "Turn", _
                       "Paused at")
End Function

' The layers lie below the board, with one blank row between them. Count is layer 3.
Private Function GameLayer(ByVal layer As Long) As Range
    Set GameLayer = GameBoard().Offset(layer * (GameBoard().Rows.Count + 1), 0)
End Function
