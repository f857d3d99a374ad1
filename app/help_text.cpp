#include "app/command.h"

#include "core/io/text_width.h"
#include "core/io/tr.h"

namespace combosheet {

namespace {

/// A term, and its explanation wrapped in a column beside it.
QString helpEntry(const QString &term, const QString &explanation, int indent)
{
    constexpr int LineWidth = 80;
    QString text;
    QString line = "  " + term;
    const auto endLine = [&] {
        text += std::exchange(line, {}).remove(QRegularExpression(" $")) + '\n';
    };
    if (line.size() >= indent)
        endLine();
    for (const QString &word : partsToWrap(explanation)) {
        if (line.size() > indent && columnsTakenBy(line + word.trimmed()) > LineWidth)
            endLine();
        line = line.leftJustified(indent + 1) + word;
    }
    endLine();
    return text;
}

QString optionSection(const QString &heading, const QList<Option> &options)
{
    QString text = '\n' + heading + '\n';
    for (const Option &option : options) {
        const QString alias = option.shortName.isEmpty() ? "" : '-' + option.shortName + ", ";
        const QString term = alias + "--" + option.name + ' ' + option.valueName;
        text += helpEntry(term.trimmed(), option.help, 27);
    }
    return text;
}

QString helpEnding(const QList<Option> &options, const QString &example)
{
    return optionSection(Tr::tr("Options:"), options + QList{helpOption()})
           + optionSection(Tr::tr("Shared options, which override what a file says:"),
                           sharedOptions())
           + '\n' + Tr::tr("Example:") + "\n  " + example + '\n';
}

QString boardHelp()
{
    return Tr::tr("BOARD is a file, a share link, rows such as BGL/RRR, or - for standard input.")
           + '\n';
}

} // namespace

QString helpFor(const Command &command)
{
    QString text = Tr::tr("Usage: %1").arg("combosheet " + command.name + ' ' + command.arguments);
    text += "\n\n" + command.summary + '\n';
    if (command.arguments.contains("BOARD"))
        text += boardHelp();
    return text + helpEnding(command.options, command.example);
}

QString overviewOf(const std::vector<Command> &commands)
{
    QString text = Tr::tr("Usage: %1").arg("combosheet [BOARD] | combosheet COMMAND ...") + "\n\n"
                   + Tr::tr("Steps through match-puzzle algorithms. Without a command, opens the "
                            "window.")
                   + '\n' + boardHelp() + '\n' + Tr::tr("Commands, each with its own --help:")
                   + '\n';
    for (const Command &command : commands)
        text += helpEntry(command.name, command.summary, 10);
    return text
           + helpEnding(
               {{"code", "FILE", Tr::tr("Step your own phases, game or script in the window.")},
                {"version", {}, Tr::tr("Show the version.")}},
               "combosheet run BGL/RRR");
}

} // namespace combosheet
