#include "core/code/code_run.h"
#include "core/code/languages/languages.h"
#include "core/code/vba/vba.h"
#include "core/io/tr.h"

namespace combosheet {

static QStringList emptySub(const QString &name, const QStringList &)
{
    return {QString("Sub %1()").arg(name), "    ", "End Sub"};
}

static QString whereVbaFindsTheBoard(const Rules &rules)
{
    return Tr::tr("Cells(%1, %2) is %3, the board's top left: row, then column. The columns are "
                  "%2 to %4. An empty cell is blank, which equals 0.")
        .arg(BoardOrigin.row + 1)
        .arg(BoardOrigin.column + 1)
        .arg(toQString(nameOf(Cell())))
        .arg(BoardOrigin.column + rules.size.columns);
}

static QString rowsOfLayer(const Layer *layer, const Rules &rules)
{
    const int top = sheetCell(rules, {layer, {}}).row + 1;
    return Tr::tr("%1 (%2, rows %3 to %4)")
        .arg(toQString(layer->title()), toQString(rangeOf(rules, layer)))
        .arg(top)
        .arg(top + rules.size.rows - 1);
}

static QStringList vbaWaveLoop(const Rules &rules)
{
    const Game &game = *rules.game;
    QStringList lines = vbaLanguage().commentOf(
        Tr::tr("This plays wave after wave in Excel, once you have written every phase. ComboSheet "
               "has a loop of its own, and never calls this one."));
    lines << "Sub Combo_Delete()"
          << "    Dim wave As Long";
    if (game.hasGravity)
        lines << "    " + toQString(phaseFor(game, Role::Drop)->key);
    lines << QString("    For wave = 1 To %1").arg(SkyfallWaveLimit);
    const auto add = [&](const QString &statement) { lines << "        " + statement; };
    for (const Layer *layer : std::span(game.layers).subspan(1))
        add(QString(R"(Range("%1").ClearContents)").arg(toQString(rangeOf(rules, layer))));
    add(toQString(WaveStart));
    for (const Phase *phase : wavePhasesOf(game)) {
        if (phase->role == Role::Refill && rules.skyfall != Skyfall::Random)
            add("' " + toQString(phase->key) + ": " + Tr::tr("only when the refill is random"));
        else
            add(toQString(phase->key));
        if (phase->role == Role::Count)
            add(QString(R"(If WorksheetFunction.Max(Range("%1")) = 0 Then Exit For)")
                    .arg(toQString(rangeOf(rules, phase->writes))));
    }
    return lines + QStringList{"    Next wave", "End Sub"};
}

const CodeLanguage &vbaLanguage()
{
    static const CodeLanguage vba{
        .key = "vba",
        .name = "VBA",
        .suffixes = {"bas", "xlsm", "cls", "frm"},
        // Our interpreter reaches nothing but the sheet, so there is nothing to confine.
        .read = [](const std::vector<SourceFile> &files, const Rules &rules, Rights,
                   Progress &) { return readVba(files, rules); },
        .draft = draftInVba,
        .commentMark = "'",
        .syntax =
            {.comment = R"('.*|\bRem\b.*)",
             .string = R"("[^"]*"?)",
             .keywords = "And As Attribute Base Boolean ByRef Byte ByVal Call Case Const "
                         "Declare Dim Do Double Each Else ElseIf Empty End Enum Erase Error "
                         "Exit Explicit False For Function GoTo If In Integer Is Let Like "
                         "Long LongLong Loop Mod New Next Not Nothing Object On Option "
                         "Optional Or Preserve Private Property Public ReDim Resume Select "
                         "Set Single Static Step Stop String Sub Then To True Type Until "
                         "Variant Wend While With Xor",
             .builtIns =
                 "Abs Array Cells ClearContents CLng Collection Count CStr Debug IIf Int IsEmpty "
                 "LBound Len Offset Print Randomize Range Resize Rnd UBound Value Wave_Start",
             .opensBlock = R"(^\s*(((public|private) )?(sub|function|type|enum))"
                           R"(|for|do|while|with|select|case|else)\b)"
                           R"((?!.*:\s*(next|loop|wend|end)\b)|^[^']*\bthen\s*('.*)?$)",
             .closesBlock = R"(^\s*(next|loop|wend|else|elseif|end \w+)\b)",
             .procedure = R"(^\s*(public |private )?sub )"},
        .skeleton = {emptySub, whereVbaFindsTheBoard, rowsOfLayer, vbaWaveLoop},
        .examplesBeginWith = "Option Explicit",
        .ignoresCase = true,
        .hasSquareBrackets = false,
        .isForExcel = true,
        .needsAgreement = false};
    return vba;
}

} // namespace combosheet
