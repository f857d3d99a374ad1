#include "app/check_cases.h"

#include "app/board_lines.h"
#include "app/console.h"
#include "core/formats/links/links.h"
#include "core/io/tr.h"

#include <QFileInfo>

namespace combosheet {

/// Each under the game that the file gives it, whatever --rules says.
static std::vector<UserBoard> casesByLine(const QString &path, const Settings &settings)
{
    std::vector<UserBoard> cases;
    QStringList notes;
    BoardLines input(path, settings);
    for (auto lines = input.next(); !lines.empty(); lines = input.next()) {
        for (const BoardLine &line : lines) {
            const std::optional<QString> link = findLink(toQString(line.bytes));
            const Game *game = link ? gameOfLink(*link) : line.context->statedGame;
            if (!line.bytes.empty() && game && settings.has("rules") && game != &settings.game()) {
                cases.push_back({Setup::defaults(*game)});
                continue;
            }
            try {
                if (const std::optional<Setup> setup = line.read(notes))
                    cases.push_back({*setup});
            } catch (const Error &error) {
                fail(path + ": " + line.placed(error.what()));
            }
        }
    }
    std::ranges::for_each(notes, printNote);
    if (cases.empty())
        fail(Tr::tr("%1 holds no board.").arg(path));
    return cases;
}

std::vector<UserBoard> casesIn(const QString &path, const Settings &settings)
{
    QFile file(path);
    const QByteArray start =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.peek(16) : QByteArray();
    if (!start.contains('{') && !isZip(start))
        return casesByLine(path, settings);

    const Reading reading =
        readFile(path, settings.has("board") ? Settings().with("board", settings.text("board"))
                                             : Settings());
    std::ranges::for_each(reading.notes, printNote);
    std::vector<UserBoard> cases;
    for (const NamedBoard &board : reading.workbook.boards) {
        if (!settings.has("board") || &board.setup == &reading.setup())
            cases.push_back({board.setup, board.name.toStdString()});
    }
    return cases;
}

QList<Option> boardOptions()
{
    const CheckRequest usual;
    return {
        {"waves", "N", Tr::tr("Expect the answer after at most this many waves.")},
        {"cases", "FILE",
         Tr::tr("Your own boards, to try first: a document, a workbook, or a board a line.")},
        {"boards", "N", Tr::tr("How many random boards (default: %1).").arg(usual.randomBoards)}};
}

} // namespace combosheet
