#pragma once

#include "core/check/board_tester.h"
#include "ui/session/stepping/playhead.h"

#include <QMultiHash>

namespace combosheet {

/// What each of the document's boards gives, worked out in the background and kept until the board
/// or the user's code changes.
class SuiteResults : public QObject
{
    Q_OBJECT

public:
    struct Entry
    {
        Setup setup;
        BoardOutcome outcome;
    };

    explicit SuiteResults(Playhead &playhead);

    /// Null while it is being worked out.
    const Entry *entryOf(const Setup &setup) const;
    /// Nothing if it expects nothing, or is not worked out.
    std::optional<bool> agrees(const NamedBoard &board) const;
    Job &job() { return m_job; }

signals:
    void changed();

private:
    void followCode();
    void workOutMore();

    Playhead &m_playhead;
    std::vector<SourceFile> m_code;
    bool m_mayRun = true;
    QMultiHash<std::size_t, Entry> m_entries;
    Job m_job;
};

} // namespace combosheet
