// Adapters as we draft them, and what was found, in words.

#include "core/code/languages/languages.h"
#include "core/code/own_game.h"
#include "core/code/python/python.h"
#include "core/io/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace combosheet {

namespace {

constexpr char UsualSettings[] = "rules=match3 size=8x8 colors=6";

QString quoted(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QStringList importsOf(const SourceFile &game, const QString &path, const QJsonObject &found)
{
    static const QRegularExpression identifier(R"(^[^\W\d]\w*$)");
    const QFileInfo file(toQString(game.name));
    const QString name = file.completeBaseName();
    QStringList lines;
    if (file.absoluteDir() != QFileInfo(path).absoluteDir())
        lines << "import sys" << QString()
              << "sys.path.insert(0, " + quoted(file.absolutePath()) + ')';
    if (!name.contains(identifier) || pythonLanguage().syntax.keywords.split(' ').contains(name))
        lines << "import importlib" << QString()
              << "game = importlib.import_module(" + quoted(name) + ')';
    else
        lines << (name == "game" ? "import game" : "import " + name + " as game");
    return lines + found["imports"].toVariant().toStringList();
}

/// "`mark` then `sweep`"
QString namesIn(const QJsonValue &list, const QString &between)
{
    return '`' + list.toVariant().toStringList().join('`' + between + '`') + '`';
}

QString findingsIn(const QJsonObject &found)
{
    const QString line = "# combosheet " + found["settings"].toString();
    const Rules rules = parseSettingsLine(QString(line).remove(" garbage=off"))->dealtSetup().rules;
    const QString board = found["board"].toString();
    const QString place = board.isEmpty()
                              ? Tr::tr("The board is the grid that the functions are given.")
                              : Tr::tr("The board is `%1`.").arg(board);
    QStringList sentences{place, Tr::tr("It is %1 wide and %2 high, with %3 for an empty cell.")
                                     .arg(rules.size.columns)
                                     .arg(rules.size.rows)
                                     .arg(found["empty"].toString())};
    const QString then = Tr::tr(", and then ");
    if (!found["clear"].toArray().isEmpty())
        sentences << (found["only finds"].toBool() ? Tr::tr("Matches are found by %1.")
                                                   : Tr::tr("Matches are cleared by %1."))
                         .arg(namesIn(found["clear"], then));
    if (const QString fall = found["fall"].toString(); !fall.isEmpty())
        sentences << (found["fall repeats"].toBool()
                          ? Tr::tr("Pieces fall in `%1`, which is called until they have landed.")
                          : Tr::tr("Pieces fall in `%1`."))
                         .arg(fall);
    if (!found["cascade"].toArray().isEmpty())
        sentences << Tr::tr("All the waves are played by %1.").arg(namesIn(found["cascade"], then));
    if (!found["left out"].toArray().isEmpty())
        sentences << Tr::tr(
                         "Only one wave is played by %1, which is not checked. If it is meant to "
                         "play them all, call it from a combo_delete in the adapter.")
                         .arg(namesIn(found["left out"], ", "));
    const bool clears =
        !found["clear"].toArray().isEmpty() || !found["cascade"].toArray().isEmpty();
    return sentences.join(' ') + '\n'
           + (clears
                  ? toQString(rulesInWords(rules))
                  : Tr::tr("No function was seen to clear a match, so only the fall is checked."));
}

QStringList commentsOn(const CodeLanguage &language, const QString &put, const QString &get)
{
    return language.commentOf(
        Tr::tr("The first line must give your game's rules, size and colours. %1 gets the rows "
               "from the top, with 0 for an empty cell and colours from 1, and %2 gives the same "
               "back. Count_Delete calls what clears the matches of one wave, and Drop_Combo what "
               "lets pieces fall. You may leave out either.")
            .arg(put, get));
}

} // namespace

Draft draftInPython(const std::vector<SourceFile> &game, const QString &path, Progress &progress)
{
    Draft draft;
    const QJsonObject found = tryPythonGame(game, draft.notes, progress);
    const CodeLanguage &python = pythonLanguage();
    if (found["out of time"].toBool())
        draft.notes.push_back(Text::tr("The time ran out before every function had been tried.")());
    draft.isUsable = found.contains("code");
    QStringList lines{"# combosheet " + found["settings"].toString(UsualSettings)};
    lines << importsOf(game.front(), path, found);
    if (draft.isUsable) {
        draft.findings = findingsIn(found);
        lines << found["code"].toString().chopped(1);
    } else {
        draft.findings = Tr::tr("No function of this game was seen to clear a match or to let "
                                "pieces fall. The draft has blanks for you to fill in.");
        if (readsInput(game) && !opensWindow(game))
            draft.findings += ' '
                              + Tr::tr("If it reads a board and prints an answer, it needs no "
                                       "adapter: check it as a script for a judge.");
        lines << QString();
        for (const auto &[key, heading] : {std::pair("grids", Tr::tr("Grids in the game: %1")),
                                           {"functions", Tr::tr("Functions in the game: %1")}}) {
            const QString names = found[key].toVariant().toStringList().join(", ");
            lines << python.commentOf(heading.arg(names.isEmpty() ? Tr::tr("none") : names));
        }
        lines << "#" << commentsOn(python, "put_board", "get_board");
        for (const char *head :
             {"put_board(board)", "get_board()", "count_delete()", "drop_combo()"})
            lines << QString("\n\ndef %1:\n    pass").arg(head);
    }
    draft.text = lines.join('\n') + '\n';
    return draft;
}

Draft draftInVba(const std::vector<SourceFile> &, const QString &, Progress &)
{
    const QString loop = "    For r = 1 To 8\n        For c = 1 To 8\n            %1\n"
                         "        Next c\n    Next r";
    QStringList lines{QString("' combosheet ") + UsualSettings};
    lines << commentsOn(vbaLanguage(), "Put_Board", "Get_Board") << "Option Explicit\n"
          << "Sub Put_Board(board)\n    Dim r As Long, c As Long"
          << loop.arg("Cells(r, c).Value = board(r, c)") << "End Sub\n"
          << "Function Get_Board()\n    Dim board(1 To 8, 1 To 8), r As Long, c As Long"
          << loop.arg("board(r, c) = Cells(r, c).Value") << "    Get_Board = board\nEnd Function\n"
          << "Sub Count_Delete()\n    \nEnd Sub\n"
          << "Sub Drop_Combo()\n    \nEnd Sub\n";
    return {lines.join('\n'),
            Tr::tr("ComboSheet cannot try out the procedures of a game in VBA. Fill in the draft's "
                   "blanks to say where your board is, and which of your procedures to call.")};
}

} // namespace combosheet
