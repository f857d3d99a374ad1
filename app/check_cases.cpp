#include "app/command.h"

#include "app/console.h"
#include "core/check/online_judge.h"
#include "core/io/tr.h"

namespace combosheet {

std::vector<UserBoard> casesIn(const QString &path, const Settings &settings)
{
    Reading reading;
    try {
        const Settings overrides = settings.forManyBoards();
        reading = path == "-" ? readArgument(path, overrides) : readFile(path, overrides);
    } catch (const Error &error) {
        fail(QString(error.what()).contains(path) ? error.what() : path + ": " + error.what());
    }
    std::ranges::for_each(reading.notes, printNote);
    const bool hasNames = reading.isDocument || reading.isSuite;
    std::vector<UserBoard> cases;
    for (const NamedBoard &board : reading.workbook.boards) {
        if (!settings.has("board") || &board.setup == &reading.setup())
            cases.push_back({board.setup, hasNames ? board.name.toStdString() : ""});
    }
    return cases;
}

Option judgeOption()
{
    return {
        "judge", "NAME",
        Tr::tr(
            "Use the rules, input and answer of an online judge: %1. Other options override these.")
            .arg(toQString(keysOf(onlineJudges())))};
}

QList<Option> boardOptions()
{
    const CheckRequest usual;
    return {
        {"waves", "N", Tr::tr("Expect the answer after at most this many waves.")},
        {"cases", "FILE",
         Tr::tr("Try your own boards first. Give a document, a workbook or a text file.")},
        {"boards", "N", Tr::tr("How many random boards (default: %1).").arg(usual.randomBoards)},
        {"no-garbage", {}, Tr::tr("Use only the colours that are dealt, and no garbage.")},
        judgeOption()};
}

} // namespace combosheet
