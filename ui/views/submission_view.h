#pragma once

#include "core/grading/marks.h"
#include "ui/session/commands/workspace.h"

#include <QWidget>

namespace combosheet {

class LayerTiles;

/// One student's code at its fault, in a document of its own. It is read only, and runs confined.
class SubmissionView : public QWidget
{
public:
    /// The keys that step work anywhere in the window.
    SubmissionView(QWidget &window, const Preferences &preferences);
    ~SubmissionView() override;

    void open(const Marks &marks, const Homework &homework);

private:
    void listPhases(const PhaseVerdict *shown);
    /// Null for code that has no fault.
    void showPhase(const PhaseVerdict *verdict);
    void showLayers();
    void tellOf(const PhaseVerdict *verdict);

    Preferences m_preferences;
    SaveFailures m_failures;
    Workspace m_workspace;
    NoticeBoard m_verdict;
    Marks m_marks;
    Homework m_homework;
    std::vector<const Layer *> m_results; ///< The board, and what their phases write.
    QWidget *m_phaseRow = new QWidget;
    LayerTiles *m_tiles = nullptr;
    QWidget *m_code = new QWidget;
    QWidget *m_variables;
    QWidget *m_stepping = new QWidget;
};

} // namespace combosheet
