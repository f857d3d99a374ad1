#include "core/formats/test_code/test_code.h"

#include "core/formats/test_code/test_case.h"
#include "core/io/parsing.h"
#include "core/io/tr.h"

#include <QRegularExpression>

namespace combosheet {
namespace {

// VBA allows 1,023 characters in a line, and 64 KB in a procedure.
constexpr int LongestVbaString = 900;
constexpr int MostCellsOfWaves = 15'000;

bool suitsOneModule(const Rules &one, const Rules &other)
{
    return one.game == other.game && one.size == other.size && one.minGroup == other.minGroup
           && one.hiddenRows == other.hiddenRows;
}

ExportJob jobOfOneModule(const ExportJob &job)
{
    ExportJob fewer{.isOfAllBoards = true};
    std::ranges::copy_if(job.boards(), std::back_inserter(fewer.workbook.boards),
                         [&](const NamedBoard &board) {
                             return suitsOneModule(board.setup.rules, job.board().setup.rules);
                         });
    return fewer;
}

/// Excel reads a module in the system's code page, so all but plain ASCII goes as {number}.
QString nameForVba(const QString &name)
{
    QString text;
    for (const QChar character : name) {
        const char16_t code = character.unicode();
        if (text.size() >= LongestVbaString && !character.isLowSurrogate())
            return text + "...";
        if (code < ' ' || code > '~' || code == '"' || code == '{')
            text += QString("{%1}").arg(int{code});
        else
            text += character;
    }
    return text;
}

QString boardForVba(const Board &board)
{
    return '"' + digitRowsOf(board).join('/') + '"';
}

int topRowOf(const Layer *layer, const Rules &rules)
{
    return sheetCell(rules, {layer, {}}).row + 1;
}

/// Only the layers that a right phase can fill in just one way, as x where a cell is marked.
QStringList expectationsOfLayers(const Sheet &sheet, const Rules &rules)
{
    QStringList lines;
    for (const Layer *layer : rules.game->layers) {
        if (!layer->isMask() && layer != &CountLayer)
            continue;
        const int least = layer->isMask() ? MatchFactor : 1;
        QString marks;
        for (const Cell cell : readingOrder(rules.size)) {
            if (cell.column == 0 && cell.row > 0)
                marks += '/';
            marks += sheet[{layer, cell}] >= least ? 'x' : '.';
        }
        lines << QString(R"(ExpectMarks "%1", %2, %3, "%4")")
                     .arg(layer->title.english())
                     .arg(topRowOf(layer, rules))
                     .arg(least)
                     .arg(marks);
    }
    return lines;
}

/// With these, a slip is coloured in the wave and the layer where it happens.
QStringList expectationsOfWaves(const TestCase &test)
{
    const Rules &rules = test.setup.rules;
    const auto cellsOfWave = std::ssize(test.game().layers) * rules.size.area();
    const int waves =
        std::min(test.right.chains(), static_cast<int>(MostCellsOfWaves / cellsOfWave));
    QStringList lines;
    for (const Wave &wave : std::span(test.right.waves).first(waves))
        lines << "ExpectBoard " + boardForVba(wave.sheet.board()) << "FindCombos"
              << expectationsOfLayers(wave.sheet, rules) << "ExpectWholeCombos"
              << "ClearCombos";
    if (waves == test.right.chains())
        lines << "ExpectBoard " + boardForVba(test.right.final) << "FindCombos"
              << expectationsOfLayers(Sheet(test.game(), Board(rules.size)), rules).last();
    else
        lines << "PlayToTheEnd";
    return lines;
}

QString procedureFor(const TestCase &test, int number)
{
    QStringList lines{QString(R"(boardName = Unescaped("%1"))").arg(nameForVba(test.name))};
    const QString queue = digitsOf(test.setup.rules.queue);
    for (qsizetype start = 0; start < queue.size(); start += LongestVbaString)
        lines
            << QString(R"(queuedOrbs = queuedOrbs & "%1")").arg(queue.mid(start, LongestVbaString));
    lines << "PutBoard " + boardForVba(*test.setup.cells);
    // Our waves would contradict an expectation that is not ours.
    lines << (test.expectsWhatIsRight() ? expectationsOfWaves(test) : QStringList("PlayToTheEnd"));
    lines << "ExpectBoard " + boardForVba(*test.expect.final)
          << QString("ExpectTotals %1, %2, %3")
                 .arg(*test.expect.combos)
                 .arg(*test.expect.chains)
                 .arg(*test.expect.erased);
    return QString("Private Sub TestBoard%1()\n    %2\nEnd Sub")
        .arg(QString::number(number), lines.join("\n    "));
}

QString callsOf(const Game &game, std::initializer_list<Role> roles)
{
    QStringList calls;
    for (const Phase *phase : wavePhasesOf(game)) {
        if (std::ranges::count(roles, phase->role) > 0)
            calls << toQString(phase->key);
    }
    return calls.join("\n    ");
}

/// Excel refuses a module that calls what is not there.
QString callOfWaveStart(const std::vector<SourceFile> &code)
{
    static const QRegularExpression declaration(
        R"((?mi)^[ \t]*(Public[ \t]+)?Sub[ \t]+Wave_Start\b)");
    const bool isWritten = std::ranges::any_of(
        code, [](const SourceFile &file) { return toQString(file.text).contains(declaration); });
    return isWritten ? "Wave_Start" : "' Wave_Start    ' If you have one, take off the first mark.";
}

QString constantsFor(const Rules &rules, std::size_t boards)
{
    const std::pair<const char *, int> constants[] = {
        {"BOARD_COUNT", static_cast<int>(boards)},   {"BOARD_ROWS", rules.size.rows},
        {"BOARD_COLUMNS", rules.size.columns},       {"LEFT_COLUMN", BoardOrigin.column + 1},
        {"BOARD_TOP", topRowOf(&BoardLayer, rules)}, {"COUNT_TOP", topRowOf(&CountLayer, rules)}};
    QStringList lines;
    for (const auto &[name, value] : constants)
        lines << QString("Private Const %1 As Long = %2").arg(name).arg(value);
    lines << QString("Private Const CORNERS_JOIN As Boolean = %1")
                 .arg(rules.game->joinsAtCorners ? "True" : "False");
    return lines.join('\n');
}

} // namespace

QByteArray writeVbaTests(const ExportJob &job, Progress &progress)
{
    const Rules &rules = job.board().setup.rules;
    const Game &game = *rules.game;
    const std::vector<TestCase> tests = testCasesOf(jobOfOneModule(job).boards(), progress);
    QStringList choices;
    QStringList procedures;
    for (int number = 0; const TestCase &test : tests) {
        choices << QString("        Case %1: TestBoard%1").arg(++number);
        procedures << procedureFor(test, number);
    }
    const QString opening =
        game.hasGravity ? callsOf(game, {Role::Drop}) : "' Nothing falls before the first wave.";
    return testTemplate("vba-tests.bas")
        .arg(legendOf(game), constantsFor(rules, tests.size()), opening,
             callOfWaveStart(job.workbook.code), callsOf(game, {Role::Find, Role::Count}),
             callsOf(game, {Role::Clear, Role::Drop}), choices.join('\n'), procedures.join("\n\n"))
        .replace('\n', "\r\n")
        .toUtf8();
}

QString noteOnVbaTests(const ExportJob &job)
{
    const ExportJob fewer = jobOfOneModule(job);
    const QString onExpectations = noteOnWrongExpectations(fewer);
    const std::size_t others = job.boards().size() - fewer.boards().size();
    if (others == 0)
        return onExpectations;
    const QString onOthers =
        Tr::tr("VBA tests can have only one size and one set of rules. Some boards (%2) were left "
               "out, because theirs differ from those of \"%1\".")
            .arg(excerptOf(job.board().name), QString::number(others));
    return (onOthers + ' ' + onExpectations).trimmed();
}

} // namespace combosheet
