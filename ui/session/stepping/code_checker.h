#pragma once

#include "core/check/code_check.h"
#include "ui/session/stepping/playhead.h"

namespace combosheet {

/// As `check --code` would, under this board's rules, and on the document's boards first.
CodeCheckRequest codeCheckOf(const Document &document);

/// Tries the user's phases on many boards, and keeps the verdicts.
class CodeChecker : public QObject
{
    Q_OBJECT

public:
    struct Report
    {
        std::vector<SourceFile> files; ///< That were checked.
        const Game *game;
        CodeCheckResult result;
    };

    explicit CodeChecker(Playhead &playhead) : m_playhead(playhead) {}

    /// Throws Error if the code cannot run. See CodeCheckRequest::askedPhase.
    void start(const Phase *askedPhase = nullptr);
    Job &job() { return m_job; }
    const std::optional<Report> &verdicts() const { return m_verdicts; }
    /// Whether the code or the game has changed since.
    bool isOutOfDate() const;
    /// Adds the shrunk board to the document, and goes to the step at fault.
    void openFailure(const PhaseVerdict &verdict);

signals:
    void started();
    void finished();

private:
    Playhead &m_playhead;
    std::optional<Report> m_verdicts;
    Job m_job;
};

} // namespace combosheet
