#include "app/console.h"

#include "app/streams.h"
#include "core/io/tr.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

// Standard C++ cannot tell a terminal from a pipe. Windows has the same call in another header.
#ifdef _WIN32
#include <io.h>
#else
#include <QJsonDocument>
#include <unistd.h>
#endif

namespace combosheet {

namespace {

constexpr int StandardErrorNumber = 2;

std::atomic<Progress *> interruptible = nullptr;
std::atomic<bool> isPercentageShown = false;

#ifdef SIGHUP
constexpr int StopSignals[] = {SIGINT, SIGTERM, SIGHUP};
#else
constexpr int StopSignals[] = {SIGINT, SIGTERM};
#endif
std::atomic<int> caughtSignal = 0;

void cancelOnSignal(int number)
{
    std::signal(number, SIG_DFL); // A second one ends the program at once.
    caughtSignal = number;
    if (Progress *progress = interruptible)
        progress->cancel();
}

void handleStopSignals(void (*handler)(int))
{
    for (const int number : StopSignals) {
        // nohup must still keep a hang-up away.
        if (std::signal(number, handler) == SIG_IGN && number != SIGINT)
            std::signal(number, SIG_IGN);
    }
}

void erasePercentage()
{
    if (isPercentageShown.exchange(false))
        std::fputs("\r     \r", stderr);
}

void showPercentage(const Progress &progress, const std::future<void> &finished)
{
    using namespace std::chrono_literals;
    while (finished.wait_for(300ms) == std::future_status::timeout) {
        std::fprintf(stderr, "\r%3d%%\r", static_cast<int>(100 * progress.fraction()));
        isPercentageShown = true;
    }
    erasePercentage();
}

void printDiagnostic(const QString &line)
{
    std::fflush(stdout);
    erasePercentage();
    std::fputs((line + '\n').toUtf8().constData(), stderr);
}

[[noreturn]] void failOutput()
{
    const QString cause = QString::fromLocal8Bit(std::strerror(errno));
    fail(Tr::tr("Cannot write to standard output: %1.").arg(cause));
}

} // namespace

void printBytes(const QByteArray &bytes)
{
    erasePercentage();
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size)
        failOutput();
}

void printLine(const QString &line)
{
    printBytes(line.toUtf8() + '\n');
}

void printJson(const QJsonDocument &json)
{
    printBytes(json.toJson(QJsonDocument::Compact) + '\n');
}

void flushOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        failOutput();
}

void printNote(const QString &note)
{
    printDiagnostic(Tr::tr("note: %1").arg(note));
}

void printError(const QString &message)
{
    if (!showWithoutConsole(message))
        printDiagnostic("combosheet: " + message);
}

StopSignalGuard::StopSignalGuard(Progress &progress)
{
    interruptible = &progress;
    handleStopSignals(cancelOnSignal);
}

StopSignalGuard::~StopSignalGuard()
{
    handleStopSignals(SIG_DFL);
    interruptible = nullptr;
}

void endAsSignalled()
{
    if (caughtSignal != 0 && caughtSignal != SIGINT)
        std::raise(caughtSignal);
}

ProgressMeter::ProgressMeter()
{
    if (isatty(StandardErrorNumber) != 0)
        m_display = std::async(std::launch::async, showPercentage, std::cref(m_progress),
                               m_finished.get_future());
}

ProgressMeter::~ProgressMeter()
{
    m_finished.set_value();
}

} // namespace combosheet
