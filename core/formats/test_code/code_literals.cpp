#include "core/formats/test_code/test_code.h"

#include "core/document/settings.h"
#include "core/engine/scorer.h"
#include "core/io/tr.h"

namespace combosheet {

namespace {

/// How a language spells each piece. %1 is a name and %2 its value.
struct Syntax
{
    QString comment;
    QString number;
    QString grid; ///< %3 and %4 are its rows and columns.
    QString row;  ///< %1 is its values.
    QString betweenRows;
    bool isSnakeCase = false;
    qsizetype longestLine = std::numeric_limits<qsizetype>::max();
};

QString gridLiteral(const Syntax &syntax, const QString &name, const Board &board)
{
    const Size size = board.size();
    QStringList rows;
    for (int row = 0; row < size.rows; ++row) {
        QStringList values;
        for (int column = 0; column < size.columns; ++column)
            values << QString::number(valueOf(board[{row, column}]));
        rows << QString(syntax.row)
                    .replace("%1", values.join(", "))
                    .replace("%2", QString::number(row));
    }
    return QString(syntax.grid)
        .replace("%1", name)
        .replace("%2", rows.join(syntax.betweenRows))
        .replace("%3", QString::number(size.rows))
        .replace("%4", QString::number(size.columns));
}

/// Only a skyfall queue can make the line too long, and then it follows on lines of its own.
QStringList settingsComment(const Syntax &syntax, const Setup &setup)
{
    constexpr int LettersInLine = 90;
    QStringList lines{syntax.comment + settingsLine(setup).sliced(1)};
    if (lines.first().size() <= syntax.longestLine)
        return lines;
    const QString queue = lines.first().section("skyfall=", 1).section(' ', 0, 0);
    lines.first().replace(queue, "(below)");
    for (qsizetype start = 0; start < queue.size(); start += LettersInLine)
        lines << syntax.comment + ' ' + queue.mid(start, LettersInLine);
    return lines;
}

Setup setupAfterMove(const ExportJob &job)
{
    Setup setup = job.setup();
    if (const Segment *move = job.run->find(Role::Move, 0); move && job.step() < move->end())
        setup.cells = job.run->sheetAfter(*move).board();
    setup.move.clear();
    return setup;
}

/// The code holds no text of the user's, such as a name or notes, so none can become code.
QString literalsIn(const Syntax &syntax, const ExportJob &job)
{
    const Setup setup = setupAfterMove(job);
    const Result result = resolve(setup);
    const Game &game = *setup.rules.game;

    QStringList legend;
    for (const OrbKind &kind : game.orbs)
        legend << QString::number(valueOf(kind.orb)) + ' ' + kind.name.english();
    QStringList lines = settingsComment(syntax, setup);
    lines << syntax.comment + " Top row first: " + legend.join(", ") + '.';
    const auto expected = [&](const QString &word) {
        return syntax.isSnakeCase ? "expected_" + word.toLower() : "expected" + word;
    };
    const auto addNumber = [&](const QString &word, long long value) {
        lines << syntax.number.arg(expected(word)).arg(value);
    };
    addNumber("Combos", result.combos());
    addNumber("Chains", result.chains());
    addNumber("Erased", result.erased());
    if (game.scorer->points)
        addNumber("Score", game.scorer->points(result.waves));
    lines << QString() << gridLiteral(syntax, "board", *setup.cells) << QString()
          << gridLiteral(syntax, expected("Final"), result.final);
    return lines.join('\n') + '\n';
}

} // namespace

QString noteOnFlawedLiterals(const ExportJob &job)
{
    const Setup setup = setupAfterMove(job);
    if (!canMisgroup(setup))
        return {};
    Setup sound = setup;
    sound.methods = {};
    const QStringList differences =
        differencesBetween(expectationFrom(resolve(setup), setup),
                           expectationFrom(resolve(sound), sound), *setup.rules.game);
    if (differences.isEmpty())
        return {};
    return Tr::tr("The expected values come from the `%1` method, which makes mistakes. A correct "
                  "method gives other values (%2).")
        .arg(toQString(setup.methods.grouping), differences.join("; "));
}

QByteArray writeCppLiterals(const ExportJob &job)
{
    const Syntax cpp{"//", "constexpr long long %1 = %2;", "constexpr int %1[%3][%4] = {\n%2,\n};",
                     "    {%1}", ",\n"};
    return literalsIn(cpp, job).toUtf8();
}

QByteArray writePythonLiterals(const ExportJob &job)
{
    const Syntax python{"#", "%1 = %2", "%1 = [\n%2,\n]", "    [%1]", ",\n", true};
    return literalsIn(python, job).toUtf8();
}

QByteArray writeVbaLiterals(const ExportJob &job)
{
    // A statement a row, because VBA allows only 24 line continuations.
    const Syntax vba{"'",
                     "Public Const %1 As Long = %2",
                     "Public Function %1() As Variant\n    Dim lines(0 To %3 - 1) As Variant\n%2\n"
                     "    %1 = lines\nEnd Function",
                     "    lines(%2) = Array(%1)",
                     "\n",
                     false,
                     1023};
    return literalsIn(vba, job).replace('\n', "\r\n").toUtf8();
}

} // namespace combosheet
