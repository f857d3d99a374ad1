#include "core/code/languages/languages.h"
#include "core/code/python/python.h"
#include "core/io/tr.h"
#include "core/model/address.h"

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
                   .procedure = R"(^\s*def )",
                   .imports = R"(^\s*(import\s[^#\n]*|from\s+[\w.]*)\b%1\b)"},
        .skeleton = {.emptyProcedure = emptyFunction,
                     .whereTheBoardIs = wherePythonFindsTheBoard,
                     .blankLines = 2},
        .command = pythonCommand};
    return python;
}

} // namespace combosheet
