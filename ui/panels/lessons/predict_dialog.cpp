#include "core/teaching/practice_board.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/layer_card.h"
#include "ui/panels/lessons/answer_card.h"
#include "ui/panels/lessons/exercise_dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace combosheet {
namespace {

const Segment *segmentToPredict(Playhead &playhead)
{
    playhead.setPlaying(false);
    if (!playhead.isReady())
        fail(Tr::tr("This is a long run. You can step through it once it has been worked out."));
    if (playhead.run().userPhases())
        fail(Tr::tr("You can predict only the built-in phases. Switch your own off in the Code "
                    "menu first."));
    const Segment *segment = Prediction::nextIn(playhead.run(), playhead.cursor().number());
    if (!segment)
        fail(Tr::tr("No phase is left to predict at this moment."));
    return segment;
}

class PredictDialog : public QDialog
{
public:
    PredictDialog(Playhead &playhead, QWidget *parent, const std::function<void()> &onSolved)
        : QDialog(parent), m_playhead(playhead), m_onSolved(onSolved)
    {
        const Segment *segment = segmentToPredict(playhead);
        setWindowTitle(Tr::tr("Predict"));
        resize(parent->size() * 0.9);
        m_phase = new QComboBox;
        m_phase->setAccessibleName(Tr::tr("Phase"));
        m_phase->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_instruction = makeParagraph({}, "sentence");
        m_given = {new LayerCard, new LayerCard};
        m_answer = new AnswerCard;
        m_feedbackCard = makeFrame("card");
        m_feedback = makeParagraph({}, "lesson");
        m_feedback->setObjectName("feedback");
        m_show = makeButton(Tr::tr("Step to that moment"), [this] { showInDebugger(); });

        QBoxLayout *heading = layOut(makeRow(nullptr, 0, 12), {m_phase, {m_instruction, 1}});
        QBoxLayout *cards = makeRow(nullptr, 0, 10);
        for (LayerCard *card : m_given) {
            card->view().setTabKeyNavigation(false);
            cards->addWidget(card, 3);
        }
        m_answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        cards->addWidget(m_answer, 4);
        QBoxLayout *feedback = makeRow(m_feedbackCard, 8);
        feedback->addStrut(zoomed(42));
        layOut(feedback, {{m_feedback, 1}, m_show});

        QPushButton *checkButton = makeButton(Tr::tr("Check"), [this] { check(); });
        checkButton->setShortcut({"Ctrl+Return"});
        setRole(checkButton, "primary");
        QBoxLayout *buttons = makeRow();
        buttons->addWidget(checkButton);
        buttons->addWidget(makeButton(Tr::tr("Start again"), [this] {
            start(m_prediction->run(), &m_prediction->segment());
        }));
        if (!onSolved)
            buttons->addWidget(makeButton(Tr::tr("Another board"), [this] { takeAnotherBoard(); }));
        m_phase->setEnabled(!onSolved);
        buttons->addStretch();
        buttons->addWidget(makeButton(Tr::tr("Close"), [this] { accept(); }));

        layOut(makeColumn(this, 12, 10), {heading, {cards, 1}, m_feedbackCard, buttons});

        connect(m_phase, &QComboBox::activated, this,
                [this](int index) { start(m_prediction->run(), m_offered[index]); });
        // Tab stays inside the grid, as in the main window.
        new QShortcut(QKeySequence("F6"), this, this, [this, checkButton] {
            (m_answer->hasFocus() ? static_cast<QWidget *>(checkButton) : m_answer)
                ->setFocus(Qt::TabFocusReason);
        });
        connect(m_answer, &AnswerCard::edited, this, &PredictDialog::showHint);
        start(playhead.cursor().sharedRun(), segment);
    }

private:
    void start(const std::shared_ptr<const Run> &run, const Segment *segment)
    {
        m_prediction = Prediction(run, *segment);
        m_phase->clear();
        m_offered.clear();
        for (const Segment &each : run->segments()) {
            if (each.wave == segment->wave && each.phase->task != Task::None) {
                m_offered.push_back(&each);
                m_phase->addItem(toQString(each.phase->key));
            }
        }
        m_phase->setCurrentText(toQString(segment->phase->key));
        m_instruction->setText(toQString(segment->phase->instruction()));

        const auto given =
            std::make_shared<const Snapshot>(run->rules(), segment->checkpoint.sheet);
        const std::vector<const Layer *> &layers = segment->phase->reads;
        m_given[0]->display(given, layers.front());
        m_given[1]->display(given, layers.back());
        m_given[1]->setVisible(layers.size() > 1);
        m_answer->start(*m_prediction);
        m_answer->setFocus();
        showHint();
    }

    void showHint()
    {
        const QString hints[] = {
            Tr::tr("Click or drag over cells, or use the arrows and Space. Press Ctrl+Enter to "
                   "check."),
            Tr::tr("Click or drag to give the chosen number, or type digits. Press Ctrl+Enter to "
                   "check."),
            Tr::tr("Drag the pieces, paint with a colour, or use the letter keys and Delete. Press "
                   "Ctrl+Enter to check."),
        };
        setRole(m_feedbackCard, "card");
        m_feedback->setText(hints[m_prediction->task() == Task::MarkCells ? 0
                                  : m_prediction->takesNumbers()          ? 1
                                                                          : 2]);
        m_show->hide();
    }

    void check()
    {
        const Prediction::Feedback verdict = m_prediction->check(m_answer->answer());
        const bool isRight = verdict.wrongCells.empty();
        // The marks would be the whole answer.
        if (!isRight && m_answer->answer() == m_prediction->blankAnswer()) {
            setRole(m_feedbackCard, "note");
            m_feedback->setText(Tr::tr(
                "You have not filled anything in yet, but this phase does change something."));
            return;
        }
        if (isRight && m_onSolved)
            m_onSolved();
        m_stepToShow = verdict.step;
        m_answer->showVerdict(verdict);
        setRole(m_feedbackCard, isRight ? "success" : "error");
        m_feedback->setText(
            isRight ? Tr::tr("Every cell is correct.")
            : verdict.isOnlyOrder
                ? Tr::tr("Your groups are correct, and only the order of their numbers differs. %1")
                      .arg(toQString(verdict.why))
                : Tr::tr("Crosses show the wrong cells (%1 in all). %2")
                      .arg(verdict.wrongCells.size())
                      .arg(toQString(verdict.why)));
        m_show->setVisible(!isRight);
    }

    void takeAnotherBoard()
    {
        const Setup &last = m_prediction->run()->setup();
        const auto run = std::make_shared<const Run>(practiceSetup(last, last.seed + 1));
        const Segment *samePhase = run->find(m_prediction->segment().phase, 1);
        start(run, samePhase ? samePhase : Prediction::nextIn(*run, 0));
    }

    void showInDebugger()
    {
        const Run &run = *m_prediction->run();
        if (run.setup() == m_playhead.document().setup())
            m_playhead.seek(m_stepToShow);
        else
            m_playhead.document().addBoards(Tr::tr("Add board"),
                                            {{.name = Tr::tr("Practice"),
                                              .setup = run.setup(),
                                              .position = run.positionOf(m_stepToShow)}});
        accept();
    }

    Playhead &m_playhead;
    std::function<void()> m_onSolved;
    std::optional<Prediction> m_prediction;
    std::vector<const Segment *> m_offered;
    StepNumber m_stepToShow = 0;

    QComboBox *m_phase;
    QLabel *m_instruction;
    std::array<LayerCard *, 2> m_given;
    AnswerCard *m_answer;
    QFrame *m_feedbackCard;
    QLabel *m_feedback;
    QPushButton *m_show;
};

} // namespace

void askForPrediction(Playhead &playhead, QWidget *window, const std::function<void()> &onSolved)
{
    PredictDialog(playhead, window, onSolved).exec();
}

} // namespace combosheet
