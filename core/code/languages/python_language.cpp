#include "core/code/languages/languages.h"
#include "core/code/python/python.h"
#include "core/engine/engine.h"
#include "core/engine/phase.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

namespace combosheet {

static QStringList emptyFunction(const QString &name, const QStringList &parameters)
{
    return {QString("def %1(%2):").arg(name.toLower(), parameters.join(", ")), "    pass"};
}

static QString wherePythonFindsTheBoard(const Rules &rules)
{
    return Tr::tr("A layer is a list of rows. board[0][0] is %1, the top left, and board[%2][%3] "
                  "the bottom right. An empty cell is 0.")
        .arg(toQString(nameOf(Cell())))
        .arg(rules.size.rows - 1)
        .arg(rules.size.columns - 1);
}

// The layers are kept by name, since one of them may share its name with a phase.
static QStringList pythonWaveLoop(const Rules &rules)
{
    const Game &game = *rules.game;
    const auto callOf = [](const Phase *phase) {
        return QString("play(%1, sheet)").arg(toQString(phase->key).toLower());
    };
    const QString blank =
        QString("[[0] * %1 for _ in range(%2)]").arg(rules.size.columns).arg(rules.size.rows);
    QStringList lines = pythonLanguage().commentOf(
        Tr::tr("The rest plays a board when you run this file yourself, once every phase is "
               "written. ComboSheet has a loop of its own."));
    lines << "def play(phase, sheet):"
          << "    names = phase.__code__.co_varnames[: phase.__code__.co_argcount]"
          << "    phase(*[sheet[name] for name in names])";
    lines << QString() << QString();
    lines << "def combo_delete(sheet):";
    if (game.hasGravity)
        lines << "    " + callOf(phaseFor(game, Role::Drop));
    lines << QString("    for wave in range(1, %1):").arg(SkyfallWaveLimit + 1);
    const auto add = [&](const QString &statement) { lines << "        " + statement; };
    for (const Layer *layer : std::span(game.layers).subspan(1))
        add(QString(R"(sheet["%1"] = %2)").arg(toQString(layer->key), blank));
    add("wave_start()");
    for (const Phase *phase : wavePhasesOf(game)) {
        const bool isOff = phase->role == Role::Refill && rules.skyfall != Skyfall::Random;
        add((isOff ? "# " : "") + callOf(phase));
        if (phase->role == Role::Count) {
            add(QString(R"(combos = max(map(max, sheet["%1"])))")
                    .arg(toQString(phase->writes->key)));
            add("if combos == 0:");
            add("    return");
            add(R"(print("wave", wave, "combos", combos))");
        }
    }
    lines << QString() << QString();
    lines << R"(if __name__ == "__main__":)"
          << QString("    sheet = dict(colors=%1, min_group=%2, hidden_rows=%3)")
                 .arg(rules.colors)
                 .arg(rules.minGroup)
                 .arg(rules.hiddenRows)
          << R"(    sheet["board"] = [)";
    const Board example = resized(fromLetters(game.exampleBoard, game), rules.size);
    for (int row = 0; row < rules.size.rows; ++row) {
        QStringList values;
        for (int column = 0; column < rules.size.columns; ++column)
            values << QString::number(valueOf(example[{row, column}]));
        add('[' + values.join(", ") + "],");
    }
    return lines << "    ]"
                 << "    combo_delete(sheet)"
                 << R"(    for row in sheet["board"]:)"
                 << "        print(*row)";
}

const CodeLanguage &pythonLanguage()
{
    static const CodeLanguage python{
        .key = "python",
        .name = "Python",
        .suffixes = {"py"},
        .read =
            [](const std::vector<SourceFile> &files, const Rules &rules, Rights rights,
               Progress &progress) {
                return readPython(files, rules, progress, PythonTimeLimit, rights);
            },
        .draft = draftInPython,
        .commentMark = "#",
        .syntax = {.comment = "#.*",
                   .string = R"((?<long>"""|''')|"(\\.|[^"])*"?|'(\\.|[^'])*'?)",
                   .keywords = "and as assert break class continue def del elif else except False "
                               "finally for from global if import in is lambda None nonlocal not "
                               "or pass raise return True try while with yield",
                   .builtIns =
                       "abs all any append deque dict enumerate len list max min pop popleft print "
                       "random range reversed set sorted sum tuple zip Wave_Start",
                   .opensBlock = R"(^[^#]*:\s*(#.*)?$)",
                   .procedure = R"(^\s*def )"},
        .skeleton = {.emptyProcedure = emptyFunction,
                     .whereTheBoardIs = wherePythonFindsTheBoard,
                     .waveLoop = pythonWaveLoop,
                     .blankLines = 2},
        .command = pythonCommand};
    return python;
}

} // namespace combosheet
