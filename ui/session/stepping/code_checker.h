#pragma once

#include "core/check/code_check.h"
#include "ui/session/stepping/playhead.h"

namespace combosheet {

/// Tries the user's phases on many boards, and keeps the verdicts until the code or the game
/// changes.
class CodeChecker : public QObject
{
    Q_OBJECT

public:
    explicit CodeChecker(Playhead &playhead);

    /// Throws Error if the code cannot run. See CodeCheckRequest::askedPhase.
    void start(const Phase *askedPhase = nullptr, bool opensFailure = false);
    Job &job() { return m_job; }
    const std::optional<CodeCheckResult> &verdicts() const { return m_verdicts; }
    bool hasFailed(const Phase *phase) const;
    /// Adds the shrunk board to the document, and goes to the step at fault.
    void openFailure(const PhaseVerdict &verdict);

signals:
    void started();
    /// They have come, or have been dropped.
    void verdictsChanged();

private:
    void dropIfStale();

    Playhead &m_playhead;
    std::vector<SourceFile> m_checkedFiles;
    const Game *m_checkedGame = nullptr;
    std::optional<CodeCheckResult> m_verdicts;
    Job m_job;
};

} // namespace combosheet
