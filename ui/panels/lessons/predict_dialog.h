#pragma once

#include "core/teaching/prediction.h"
#include "ui/session/stepping/playhead.h"

#include <QDialog>

class QComboBox;
class QFrame;
class QLabel;
class QPushButton;

namespace combosheet {

class AnswerCard;
class LayerCard;

/// Predict: fill in the next phase's result, check it, and step to where it went wrong.
class PredictDialog : public QDialog
{
public:
    /// A lesson's question is about one phase of one board.
    enum class Scope { Any, ThisPhase };

    /// Throws Error if the run has no phase to predict.
    PredictDialog(Playhead &playhead, QWidget *parent, Scope scope = Scope::Any);

    bool hasBeenSolved() const { return m_hasBeenSolved; }

private:
    void start(const std::shared_ptr<const Run> &run, const Segment *segment);
    void showHint();
    void check();
    void takeAnotherBoard();
    void showInDebugger();

    Playhead &m_playhead;
    std::optional<Prediction> m_prediction;
    std::vector<const Segment *> m_offered;
    StepNumber m_stepToShow = 0;
    bool m_hasBeenSolved = false;

    QComboBox *m_phase;
    QLabel *m_instruction;
    std::array<LayerCard *, 2> m_given;
    AnswerCard *m_answer;
    QFrame *m_feedbackCard;
    QLabel *m_feedback;
    QPushButton *m_show;
};

} // namespace combosheet
