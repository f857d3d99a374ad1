#pragma once

#include "ui/panels/compare/trial_pane.h"
#include "ui/session/stepping/playhead.h"

#include <QDialog>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QTreeWidget;

namespace combosheet {

/// Two methods of one phase on the same board under one set of buttons, and a table of them all.
class CompareDialog : public QDialog
{
public:
    /// It opens on this phase if that has methods, else on the grouping.
    CompareDialog(Playhead &playhead, const Phase *phase, QWidget *parent);

private:
    /// A method, or the user's own code.
    struct Contender
    {
        QString name;
        QString title;
        bool isInUse;
        std::function<Trial(std::optional<int> passes)> attempt; ///< On any thread.
    };

    QList<Contender> contendersFor(const Phase *phase) const;
    QBoxLayout *makeButtons();
    void startPhase(const Phase *phase);
    void fillTable();
    void compareResults();
    void showTrials(const std::array<Trial, 2> &trials);
    void forward(Level level);
    void back(Level level);

    Setup m_setup;
    std::shared_ptr<const Run> m_run;
    int m_wave;
    Board m_board;
    QList<Contender> m_contenders;
    std::array<TrialPane *, 2> m_panes;
    QLabel *m_verdict;
    QTreeWidget *m_table;
    QTimer m_beat;
    Job m_panesJob;
    Job m_tableJob;
};

} // namespace combosheet
