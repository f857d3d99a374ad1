#pragma once

#include "core/engine/tally.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/session/stepping/display.h"

class QListWidget;

namespace combosheet {

/// What the run has cleared so far, a row a wave, and what that scores. A row jumps to its wave.
class CombosDock : public CardDock
{
public:
    /// The attack, and how a score is worked out. A lesson that shows combos may speak of them.
    enum class Scoring { OnRequest, Always };

    CombosDock(Playhead &playhead, Display &display, Scoring scoring = Scoring::OnRequest);

private:
    class ItemStrip;

    void refresh();
    void fillRows(const Tally &tally);

    Playhead &m_playhead;
    Display &m_display;
    Scoring m_scoring;
    QLabel *m_title;
    QLabel *m_count;
    QListWidget *m_rows;
    QLabel *m_total;
    ItemStrip *m_items;
};

} // namespace combosheet
