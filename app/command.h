#pragma once

#include "core/check/online_judge.h"
#include "core/formats/catalog/reader.h"

#include <QCommandLineParser>

namespace combosheet {

enum class ExitCode { Done = 0, Differs = 1, BadInput = 2, Interrupted = 130 };

struct Option
{
    QString name;      ///< Without the dashes.
    QString valueName; ///< Empty for a switch.
    QString help;
    QString shortName;
};

class Invocation;

/// A row of the command table. Every command also takes --help and the shared options.
struct Command
{
    QString name;
    QString arguments; ///< For the usage line: "BOARD [--json]".
    QString summary;
    QString example; ///< A whole command line.
    QList<Option> options;
    std::function<ExitCode(const Invocation &)> run; ///< An Error is printed, and is exit 2.
    std::function<bool(const Invocation &)> draws;   ///< If so it gets fonts, but no display.
    bool keepsSkyfall = false; ///< What a board expects depends on it, so an adapter cannot set it.
};

/// What a command was given. Everything here throws Error for bad usage.
class Invocation
{
public:
    /// `arguments` are those after the command's name.
    Invocation(const Command &command, const QStringList &arguments);

    bool has(const QString &option) const
    {
        return m_known.contains(option) && m_parser.isSet(option);
    }
    QString value(const QString &option) const { return m_parser.value(option); }
    QStringList values(const QString &option) const { return m_parser.values(option); }
    QString requiredValue(const QString &option) const;
    std::optional<long long> integer(const QString &option, long long least, long long most) const;
    std::optional<double> number(const QString &option, double least, double most) const;

    /// Whether an option of two values has the second.
    bool isSecondOf(const QString &option, const QStringList &choices) const;
    /// Prints the note, whose %1 is an option, for each of these that was given.
    void noteEachGiven(const QStringList &options, const QString &note) const;

    /// Null without --judge.
    const OnlineJudge *judge() const;
    /// The shared options, --method included. With --code, an adapter's or a judge's lie under
    /// them.
    const Settings &settings() const { return m_settings; }

    /// The words that are no options, with everything after "--".
    QStringList arguments() const { return m_parser.positionalArguments(); }
    void expectNoArguments() const;
    /// The one argument. `name` is what the usage line calls it.
    QString onlyArgument(const QString &name) const;
    /// Reads the BOARD argument under the shared options, and prints the reader's notes.
    Reading readBoard() const;
    /// The same for a command that takes every board: the shared options apply to each.
    Reading readAllBoards(const QString &argumentName) const;

private:
    void takeSettingsOfCode(const Command &command);
    Reading readAndTell(const QString &argumentName) const;
    [[noreturn]] void failUsage(const QString &problem) const;

    QString m_commandName;
    QStringList m_known; ///< The names of its options.
    QCommandLineParser m_parser;
    Settings m_settings;
};

QList<Option> sharedOptions();
Option helpOption();
Option threadsOption();
/// What --threads says, or 0 for one a core.
int threadsOf(const Invocation &invocation);

/// Throws Error if both name one file, however they are spelt or linked. "-" is a standard stream.
void refuseToReplace(const QString &input, const QString &output);

/// The text of `combosheet COMMAND --help`.
QString helpFor(const Command &command);
/// The text of `combosheet --help`.
QString overviewOf(const std::vector<Command> &commands);

// The boards that `check` and `grade` try.

Option judgeOption();
/// --waves, --cases and --boards.
QList<Option> boardOptions();
/// The boards of --cases, in any form that the reader takes.
std::vector<UserBoard> casesIn(const QString &path, const Settings &settings);

} // namespace combosheet
