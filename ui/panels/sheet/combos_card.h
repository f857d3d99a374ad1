#pragma once

#include "core/engine/tally.h"
#include "ui/session/stepping/playhead.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QToolButton;

namespace combosheet {

/// What the run has cleared so far, a row a wave, and what that scores. A row jumps to its wave.
class CombosCard : public QFrame
{
public:
    CombosCard(Playhead &playhead, QWidget *parent);

    int heightForRows(int rows) const;

private:
    class ItemStrip;

    void refresh();
    void fillRows(const Tally &tally);

    Playhead &m_playhead;
    QLabel *m_total;
    QToolButton *m_stats;
    QListWidget *m_rows;
    ItemStrip *m_items;
};

} // namespace combosheet
