#include "core/formats/test_code/test_code.h"

#include "core/formats/test_code/test_case.h"
#include "core/io/tr.h"

namespace combosheet {
namespace {

/// How a language spells what cannot stand in a string as it is.
using Escape = QString (*)(QChar);

QString asUnicodeEscape(QChar character)
{
    return QString("\\u%1").arg(int{character.unicode()}, 4, 16, QChar('0'));
}

/// In octal, because a hexadecimal escape in C++ swallows the digits that follow it.
QString asByteEscapes(QChar character)
{
    QString escapes;
    for (const char byte : QString(character).toUtf8())
        escapes += QString("\\%1").arg(static_cast<unsigned char>(byte), 3, 8, QChar('0'));
    return escapes;
}

/// The one place where the user's text enters the code.
QString quotedName(const QString &name, Escape escape)
{
    QString literal;
    for (const QChar character : QString::fromUtf8(name.toUtf8())) { // Mends half a surrogate pair.
        const bool isTrigraph = character == '?' && literal.endsWith('?');
        if (character == '"' || character == '\\')
            literal += QString('\\') + character;
        else if (character == '\n')
            literal += "\\n";
        else if (character.isSurrogate()
                 || (character.isPrint() && (character == ' ' || !character.isSpace())
                     && !isTrigraph))
            literal += character;
        else
            literal += escape(character);
    }
    return '"' + literal + '"';
}

/// "[1, 2, 3]" for "123".
QString listOfDigits(const QString &digits)
{
    return '[' + digits.split(QString(), Qt::SkipEmptyParts).join(", ") + ']';
}

QString nestedListOf(const Board &board, int indent)
{
    const QString margin(indent, ' ');
    QString text = "[\n";
    for (const QString &row : digitRowsOf(board))
        text += margin + "    " + listOfDigits(row) + ",\n";
    return text + margin + ']';
}

QStringList storedFieldsOf(const TestCase &test)
{
    QStringList fields;
    for (const auto &[key, field] : ExpectedNumbers) {
        if (test.stored.*field)
            fields << key;
    }
    return test.stored.final ? fields << "final" : fields;
}

/// Python and JavaScript both read JSON as their own.
QString caseForScript(const TestCase &test)
{
    const Rules &rules = test.setup.rules;
    QString numbers;
    for (const auto &[key, field] : ExpectedNumbers) {
        if (const std::optional<long long> number = test.expect.*field)
            numbers += QString("            \"%1\": %2,\n").arg(key).arg(*number);
    }
    QStringList stored;
    for (const QString &field : storedFieldsOf(test))
        stored << '"' + field + '"';
    return QString(R"(    {
        "name": %1,
        "rules": {"game": "%2", "min_group": %3, "hidden_rows": %4},
        "board": %5,
        "skyfall": %6,
        "compare": [%9],
        "expect": {
%7            "final": %8,
        },
    },)")
        .arg(quotedName(test.name, asUnicodeEscape), toQString(test.game().key),
             QString::number(rules.minGroup), QString::number(rules.hiddenRows),
             nestedListOf(*test.setup.cells, 8), listOfDigits(digitsOf(rules.queue)), numbers,
             nestedListOf(*test.expect.final, 12), stored.join(", "));
}

/// Boards are strings here, since thousands of nested lists would take minutes to compile.
QString caseForCpp(const TestCase &test)
{
    const Rules &rules = test.setup.rules;
    const Expectation &expect = test.expect;
    return QString(R"(    {%1, {"%2", %3, %4},
     "%5", "%6",
     %7, "%8", "%9"},)")
        .arg(quotedName(test.name, asByteEscapes), toQString(test.game().key),
             QString::number(rules.minGroup), QString::number(rules.hiddenRows),
             digitRowsOf(*test.setup.cells).join('/'), digitsOf(rules.queue),
             QString("%1, %2, %3, %4")
                 .arg(*expect.combos)
                 .arg(*expect.chains)
                 .arg(*expect.erased)
                 .arg(expect.score ? QString::number(*expect.score) : "{}"),
             digitRowsOf(*expect.final).join('/'), storedFieldsOf(test).join(' '));
}

/// A template has %1 for the legend and %2 for the cases.
QByteArray filledTemplate(const QString &name, const QString &comment,
                          QString (*spell)(const TestCase &), const ExportJob &job,
                          Progress &progress)
{
    QStringList legends;
    QStringList cases;
    for (const TestCase &test : testCasesOf(job.boards(), progress)) {
        legends << comment + legendOf(test.game()) + '\n' + comment + test.game().rule.english();
        cases << spell(test);
    }
    legends.removeDuplicates();
    return testTemplate(name).arg(legends.join('\n'), cases.join('\n')).toUtf8();
}

} // namespace

QByteArray writePytest(const ExportJob &job, Progress &progress)
{
    return filledTemplate("pytest.py", "    ", caseForScript, job, progress);
}

QByteArray writeGoogleTest(const ExportJob &job, Progress &progress)
{
    return filledTemplate("gtest.cpp", "//     ", caseForCpp, job, progress);
}

QByteArray writeNodeTest(const ExportJob &job, Progress &progress)
{
    return filledTemplate("node-test.js", "//     ", caseForScript, job, progress);
}

} // namespace combosheet
