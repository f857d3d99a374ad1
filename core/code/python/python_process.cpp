#include "core/code/python/python_process.h"

#include "core/code/python/python.h"
#include "core/code/python/python_events.h"
#include "core/io/process_group.h"
#include "core/io/tr.h"

#include <QFile>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QThread>

namespace combosheet {

static QString helperModule(const QString &name)
{
    QFile file(":/python/" + name + ".py");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("The Python helper is not among the resources.");
    return QString::fromUtf8(file.readAll());
}

static QJsonArray helperModules()
{
    QJsonArray modules;
    // Each imports only those before it.
    for (const char *name :
         {"channel",    "values",    "layers",      "results",    "signatures", "loading",
          "hints",      "slips",     "confinement", "variables",  "tracing",    "leash",
          "stand_ins",  "top_level", "own_games",   "game_parts", "game_grids", "game_view",
          "game_moves", "drafting",  "helper"})
        modules.append(QJsonArray{name, helperModule(name)});
    return modules;
}

static QProcessEnvironment pythonEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"PYTHONINSPECT", "PYTHONOPTIMIZE"})
        environment.remove(name);
    // numpy would start a thread for each core, and their buffers would use up the memory limit.
    for (const char *name : {"OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"})
        environment.insert(name, "1");
    // A set of strings then has the same order in every run.
    environment.insert("PYTHONHASHSEED", "0");
    return environment;
}

// Python's own installer brings the launcher `py`, and conda's and the Microsoft Store's do not.
// Asked for version 3, the launcher would pass over an environment that the user has activated.
QStringList pythonCommandOnWindows(const QProcessEnvironment &environment, bool hasLauncher)
{
    const bool isActivated =
        !(environment.value("VIRTUAL_ENV") + environment.value("CONDA_PREFIX")).isEmpty();
    return hasLauncher && !isActivated ? QStringList{"py", "-3"} : QStringList{"python"};
}

QStringList pythonCommand()
{
    if (QSysInfo::kernelType() != "winnt")
        return {"python3"};
    return pythonCommandOnWindows(QProcessEnvironment::systemEnvironment(),
                                  !QStandardPaths::findExecutable("py").isEmpty());
}

[[noreturn]] static void failWithoutPython()
{
    throw MissingInterpreter(
        Tr::tr("Python code needs Python 3.8 or later, which could not be started. Install it "
               "from https://www.python.org/downloads/ or with your system's package manager "
               "(the package python3), then try again.")
            .toStdString());
}

/// A QProcess serves only its own thread. Between uses ours has none, so any may take it.
static void releaseFromThread(QProcess &process)
{
    process.moveToThread(nullptr);
    // Its notifiers ask to be woken by an event loop, which we do not use. Left waiting, those
    // events would make each move slower than the last.
    for (QObject *child : process.children())
        QCoreApplication::removePostedEvents(child, QEvent::MetaCall);
}

[[nodiscard]] static auto borrowForThisThread(QProcess &process)
{
    process.moveToThread(QThread::currentThread());
    return qScopeGuard([&process] { releaseFromThread(process); });
}

PythonProcess::PythonProcess(std::chrono::seconds timeLimit, const Progress &progress)
    : m_timeLimit(timeLimit)
{
    auto cleanUp = qScopeGuard([this] { killProcessGroup(m_process, m_processId); });
    start(progress);
    cleanUp.dismiss();
    releaseFromThread(m_process);
}

PythonProcess::~PythonProcess()
{
    m_process.moveToThread(QThread::currentThread());
    killProcessGroup(m_process, m_processId);
}

void PythonProcess::start(const Progress &progress)
{
    constexpr std::chrono::seconds StartLimit{60};
    const QStringList command = pythonCommand();
    startInProcessGroup(m_process);
    m_process.setProcessEnvironment(pythonEnvironment());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    // -B leaves no __pycache__ in the user's folder.
    m_process.start(command.first(), command.mid(1) << "-B"
                                                    << "-c" << helperModule("bootstrap"));
    if (!m_process.waitForStarted())
        failWithoutPython();
    m_processId = m_process.processId();
    try {
        exchange(QJsonDocument(helperModules()), StartLimit, progress, [](const QJsonArray &) {});
    } catch (const CodeError &) {
        failWithoutPython();
    }
}

void PythonProcess::ask(const QJsonObject &request, const Progress &progress,
                        const Listener &listener)
{
    progress.check();
    const auto giveBack = borrowForThisThread(m_process);
    exchange(QJsonDocument(request), m_timeLimit, progress, listener);
}

void PythonProcess::exchange(const QJsonDocument &request, Duration timeLeft,
                             const Progress &progress, const Listener &listener)
{
    m_isUsable = false;
    m_place = {};
    m_process.write(request.toJson(QJsonDocument::Compact) + '\n');
    for (bool isOver = false; !isOver;) {
        const QJsonArray events = awaitEvents(timeLeft, progress);
        // Known before the listener can throw, so that a whole answer never costs the process.
        const QJsonArray last = events.last().toArray();
        const PythonEvent lastKind = kindOfEvent(last);
        isOver = lastKind >= PythonEvent::Done;
        m_isUsable = isOver && lastKind != PythonEvent::Limit;
        if (lastKind == PythonEvent::At)
            m_place = placeOfEvent(last);
        for (const QJsonValue event : events)
            listener(event.toArray());
    }
}

/// Only waiting uses up the time: what we do with the steps is not the code's fault.
QJsonArray PythonProcess::awaitEvents(Duration &timeLeft, const Progress &progress)
{
    constexpr int PollMilliseconds = 10;
    progress.check();
    while (!m_process.canReadLine() && m_process.state() != QProcess::NotRunning) {
        if (timeLeft <= Duration::zero()) {
            const QString why = Tr::tr("The code was still running after %1 seconds, so it "
                                       "was stopped. Is it waiting for something, or in a "
                                       "loop that never ends?")
                                    .arg(m_timeLimit.count());
            throw CodeError::atLimit(m_place, why.toStdString());
        }
        const auto started = std::chrono::steady_clock::now();
        m_process.waitForReadyRead(PollMilliseconds);
        timeLeft -= std::chrono::steady_clock::now() - started;
        progress.check();
    }
    QJsonArray events = QJsonDocument::fromJson(m_process.readLine()).array();
    if (events.isEmpty())
        throw CodeError(m_place, Tr::tr("Python ended in the middle of the code.").toStdString());
    return events;
}

} // namespace combosheet
