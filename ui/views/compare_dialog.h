#pragma once

#include "core/model/setup.h"
#include "core/trace/step.h"

#include <QDialog>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QTreeWidget;

namespace combosheet {

class Session;
class TrialPane;

/// Two methods of one phase on the same board under one set of buttons, and a table of them all.
class CompareDialog : public QDialog
{
public:
    /// It opens on this phase if that has methods, else on the grouping.
    CompareDialog(Session &session, Phase phase, QWidget *parent);

private:
    QBoxLayout *makeButtons();
    void startPhase(Phase phase);
    void fillTable(Phase phase);
    void compareResults();
    void forward(Level level);
    void back(Level level);

    Setup m_setup;
    Board m_board;
    std::array<TrialPane *, 2> m_panes;
    QLabel *m_verdict;
    QTreeWidget *m_table;
    QTimer m_beat;
};

} // namespace combosheet
