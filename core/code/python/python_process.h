#pragma once

#include "core/model/progress.h"
#include "core/model/source.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <chrono>
#include <functional>

namespace combosheet {

/// The user's Python, running the helper in resources/python. Any thread may use it, in turn.
class PythonProcess
{
public:
    using Listener = std::function<void(const QJsonArray &event)>;

    /// Throws MissingInterpreter if there is no Python.
    PythonProcess(std::chrono::seconds timeLimit, const Progress &progress);
    ~PythonProcess();

    /// Passes on each event of the answer. Throws CodeError if Python hangs or dies.
    void ask(const QJsonObject &request, const Progress &progress, const Listener &listener);
    /// False once an answer was cut short, by a limit or by an exception of the listener's.
    bool isUsable() const { return m_isUsable; }

private:
    using Duration = std::chrono::steady_clock::duration;

    void start(const Progress &progress);
    void exchange(const QJsonDocument &request, Duration timeLeft, const Progress &progress,
                  const Listener &listener);
    QJsonArray awaitEvents(Duration &timeLeft, const Progress &progress);

    QProcess m_process;
    qint64 m_processId = 0;
    std::chrono::seconds m_timeLimit;
    SourcePlace m_place; ///< Where the code was last heard of.
    bool m_isUsable = false;
};

} // namespace combosheet
