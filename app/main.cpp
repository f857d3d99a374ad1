#include "app/commands.h"
#include "app/console.h"
#include "app/streams.h"
#include "app/user_code.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/language.h"

#include <QApplication>
#include <QTemporaryDir>

namespace combosheet {

namespace {

std::vector<Command> allCommands()
{
    return {runCommand(),   dealCommand(), exportCommand(), worksheetCommand(),
            batchCommand(), testCommand(), checkCommand(),  adaptCommand(),
            gradeCommand(), findCommand(), statsCommand()};
}

std::optional<Command> commandNamed(const QString &name)
{
    const std::vector<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

bool isDisplayBuiltIn()
{
    const QString kernel = QSysInfo::kernelType();
    return kernel == "winnt" || kernel == "darwin";
}

/// Qt aborts if it is asked for a window and has nowhere to show it.
bool hasDisplay()
{
    return isDisplayBuiltIn() || !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// Qt allows one application object at a time, and what kind is needed shows only once the
/// arguments are read. So a plain one comes first, and makes way if need be.
class Application
{
public:
    explicit Application(char **argv) : m_argv(argv) {}

    template<typename Kind>
    void become(int argumentCount)
    {
        m_object.reset();
        m_argumentCount = argumentCount;
        m_object = std::make_unique<Kind>(m_argumentCount, m_argv);
        QCoreApplication::setOrganizationName("combosheet");
        QCoreApplication::setApplicationName("combosheet");
        QCoreApplication::setApplicationVersion(COMBOSHEET_VERSION);
        installLanguage();
    }

private:
    int m_argumentCount = 0;
    char **m_argv;
    std::unique_ptr<QCoreApplication> m_object;
};

ExitCode runSubcommand(const Command &command, const QStringList &arguments,
                       Application &application)
{
    const Invocation invocation(command, arguments);
    if (invocation.has("help")) {
        printBytes(helpFor(command).toUtf8());
        return ExitCode::Done;
    }
    if (command.draws && command.draws(invocation)) {
        // Qt warns of a missing runtime folder, which drawing does not use.
        const QTemporaryDir runtime;
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
            qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.path()));
        if (!isDisplayBuiltIn())
            qputenv("QT_QPA_PLATFORM", "offscreen");
        else if (QSysInfo::kernelType() == "winnt") // A file does not depend on the screen's scale.
            qputenv("QT_QPA_PLATFORM", "windows:dpiawareness=0");
        application.become<QApplication>(1);
    }
    return command.run(invocation);
}

ExitCode runWithoutCommand(const QStringList &arguments, Application &application)
{
    const Invocation invocation(
        {.options = QList<Option>{{"version"}, codeOption()} + dialectOptions()}, arguments);
    const QStringList words = invocation.arguments();
    if (invocation.has("help") || words.value(0) == "help") {
        const std::optional<Command> topic = commandNamed(words.value(1));
        printBytes((topic ? helpFor(*topic) : overviewOf(allCommands())).toUtf8());
        return ExitCode::Done;
    }
    if (invocation.has("version")) {
        printLine("ComboSheet " COMBOSHEET_VERSION);
        return ExitCode::Done;
    }
    if (commandNamed(words.value(0)))
        fail(Tr::tr("The command \"%1\" must come before its options.").arg(words.first()));
    if (words.size() > 1)
        fail(Tr::tr("\"%1\" is not a command. See \"combosheet --help\".")
                 .arg(excerptOf(words.first())));
    if (!hasDisplay())
        fail(Tr::tr("There is no display to open the window on. The commands in "
                    "\"combosheet --help\" work without one."));
    application.become<QApplication>(1);
    return static_cast<ExitCode>(openWindow(words.value(0), invocation.settings(),
                                            invocation.values("code"), dialectOf(invocation)));
}

ExitCode dispatchArguments(int argc, char **argv)
{
    Application application(argv);
    application.become<QCoreApplication>(argc);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    try {
        const std::optional<Command> command = commandNamed(arguments.value(0));
        const ExitCode code = command ? runSubcommand(*command, arguments.mid(1), application)
                                      : runWithoutCommand(arguments, application);
        flushOutput();
        return code;
    } catch (const Cancelled &) {
        printError(Tr::tr("Cancelled."));
        return ExitCode::Interrupted;
    } catch (const std::exception &error) {
        printError(error.what());
        return ExitCode::BadInput;
    }
}

} // namespace

} // namespace combosheet

int main(int argc, char *argv[])
{
    combosheet::prepareStreams();
    const combosheet::ExitCode code = combosheet::dispatchArguments(argc, argv);
    combosheet::endAsSignalled();
    return static_cast<int>(code);
}
