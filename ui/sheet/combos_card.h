#pragma once

#include "core/engine/score_report.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QToolButton;

namespace combosheet {

class Session;

/// What the run has cleared so far, a row a wave, and what that scores. A row jumps to its wave.
class CombosCard : public QFrame
{
public:
    CombosCard(Session &session, QWidget *parent);

    int heightForRows(int rows) const;

private:
    class ItemStrip;

    void refresh();
    void fillRows(const ScoreReport &report);

    Session &m_session;
    QLabel *m_total;
    QToolButton *m_stats;
    QListWidget *m_rows;
    ItemStrip *m_items;
};

} // namespace combosheet
