#include "app/command.h"

#include "app/console.h"
#include "core/code/files/code_files.h"
#include "core/code/own_game.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"
#include "core/lab/parallel.h"
#include "ui/session/preferences/preferences.h"

#include <filesystem>

namespace combosheet {

Invocation::Invocation(const Command &command, const QStringList &arguments)
    : m_commandName(command.name)
{
    for (const Option &option : command.options + sharedOptions() + QList{helpOption()}) {
        if (m_known.contains(option.name))
            continue; // A command may explain a shared option in its own words.
        m_known << option.name;
        QStringList names{option.name};
        if (!option.shortName.isEmpty())
            names << option.shortName;
        m_parser.addOption({names, option.help, option.valueName});
    }
    if (!m_parser.parse(QStringList("combosheet") + arguments))
        failUsage(m_parser.errorText());
    for (const Setting &info : allSettings()) {
        if (has(info.key))
            m_settings.set(info.key, value(info.key));
    }
    chooseCodePage(has("encoding") ? codePageNamed(value("encoding")) : storedCodePage());
    if (has("code"))
        takeSettingsOfCode(command);
}

void Invocation::takeSettingsOfCode(const Command &command)
{
    if (const OnlineJudge *named = judge())
        m_settings = settingsOf(*named).overriddenBy(m_settings);
    try {
        if (std::optional<Adapter> adapter = adapterIn(readSources(values("code")))) {
            if (command.keepsSkyfall)
                adapter->settings = adapter->settings.without("skyfall");
            m_settings = adapter->under(m_settings);
        }
    } catch (const std::runtime_error &) {
        // That is told when the code is read to be run.
    }
}

const OnlineJudge *Invocation::judge() const
{
    return has("judge") ? parseKey("--judge", value("judge"), onlineJudges()) : nullptr;
}

void Invocation::failUsage(const QString &problem) const
{
    const QString help = QString("combosheet %1 --help").arg(m_commandName).simplified();
    fail(problem + ' ' + Tr::tr("See \"%1\".").arg(help));
}

QString Invocation::requiredValue(const QString &option) const
{
    if (!has(option))
        failUsage(Tr::tr("%1 is missing.").arg("--" + option));
    return value(option);
}

std::optional<long long> Invocation::integer(const QString &option, long long least,
                                             long long most) const
{
    if (!has(option))
        return std::nullopt;
    return parseInteger("--" + option, value(option), least, most);
}

std::optional<double> Invocation::number(const QString &option, double least, double most) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const double given = value(option).toDouble(&isNumber);
    if (isNumber && given >= least && given <= most)
        return given;
    fail(Tr::tr("%1 is \"%2\"; it must be a number from %3 to %4.")
             .arg("--" + option, excerptOf(value(option)), QString::number(least),
                  QString::number(most)));
}

bool Invocation::isSecondOf(const QString &option, const QStringList &choices) const
{
    const QString given = value(option).toLower();
    if (has(option) && !choices.contains(given))
        failChoice("--" + option, given, choices.join(", "));
    return given == choices.last();
}

void Invocation::noteEachGiven(const QStringList &options, const QString &note) const
{
    for (const QString &option : options) {
        if (has(option))
            printNote(note.arg("--" + option));
    }
}

void Invocation::expectNoArguments() const
{
    if (!arguments().isEmpty())
        failUsage(Tr::tr("\"%1\" was not expected.").arg(excerptOf(arguments().first())));
}

QString Invocation::onlyArgument(const QString &name) const
{
    const QStringList words = arguments();
    if (words.isEmpty())
        failUsage(Tr::tr("%1 is missing.").arg(name));
    if (words.size() > 1)
        failUsage(Tr::tr("Only one %1 is expected, but \"%2\" follows it.")
                      .arg(name, excerptOf(words[1])));
    return words.first();
}

Reading Invocation::readAndTell(const QString &argumentName) const
{
    const Settings firstBoard = Settings().with("board", {});
    Reading reading = readArgument(onlyArgument(argumentName), firstBoard.overriddenBy(m_settings));
    for (const QString &note : reading.notes)
        printNote(note);
    return reading;
}

Reading Invocation::readAllBoards(const QString &argumentName) const
{
    Reading reading = readAndTell(argumentName);
    for (NamedBoard &board : reading.workbook.boards) {
        try {
            board.setup = m_settings.appliedTo(board.setup);
        } catch (const Error &error) {
            fail(Tr::tr("In the board \"%1\": %2").arg(excerptOf(board.name), error.what()));
        }
    }
    return reading;
}

Reading Invocation::readBoard() const
{
    Reading reading = readAndTell("BOARD");
    if (!reading.isDocument && !reading.isSuite && reading.workbook.boards.size() > 1
        && !has("board"))
        printNote(Tr::tr("Only the first of the %1 boards was read. To run them all, use "
                         "\"combosheet batch\".")
                      .arg(reading.workbook.boards.size()));
    return reading;
}

QList<Option> sharedOptions()
{
    QList<Option> options;
    for (const Setting &info : allSettings())
        options.append({info.key, info.valueName, info.help()});
    return options << Option{"encoding", "NAME",
                             Tr::tr("The code page of text that is not Unicode, such as cp1252.")};
}

Option helpOption()
{
    return {"help", {}, Tr::tr("Show this help."), "h"};
}

Option threadsOption()
{
    return {"threads", "T", Tr::tr("How many threads to use (default: one for each core).")};
}

int threadsOf(const Invocation &invocation)
{
    return static_cast<int>(invocation.integer("threads", 1, ParallelJob::MaxThreads).value_or(0));
}

void refuseToReplace(const QString &input, const QString &output)
{
    std::error_code isMissing;
    if (output != "-"
        && std::filesystem::equivalent(input == "-" ? u"/dev/stdin" : input.toStdU16String(),
                                       output.toStdU16String(), isMissing))
        fail(Tr::tr("%1 is also the input, and what it holds would be lost. Write to another file.")
                 .arg(output));
}

} // namespace combosheet
