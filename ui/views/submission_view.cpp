#include "ui/views/submission_view.h"

#include "core/code/verdict.h"
#include "core/engine/faults.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/code/code_pane.h"
#include "ui/panels/debugger/inspector_dock.h"
#include "ui/panels/sheet/layer_tiles.h"
#include "ui/views/menus/menus.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace combosheet {

/// The student's code stays on show, also where the variables are not those of its lit line.
static QString titleOfVariablesAt(const Cursor &cursor)
{
    const Segment &segment = cursor.segment();
    if (!cursor.run().isUserCode(segment.phase))
        return Tr::tr("Variables of the built-in %1").arg(toQString(segment.phase->key));
    return faultIn(cursor.run(), segment) && cursor.atPhaseEnd() ? Tr::tr("Variables at the end")
                                                                 : Tr::tr("Variables");
}

SubmissionView::SubmissionView(QWidget &window, const Preferences &preferences)
    : m_preferences(preferences), m_workspace(&window, m_preferences, m_failures),
      m_variables(makeFrame("card"))
{
    setObjectName("submission");
    Playhead &playhead = m_workspace.playhead;
    playhead.code().beginReview();
    m_tiles = new LayerTiles(m_workspace, {&BoardLayer});
    m_tiles->leaveOutEmptyRows();
    Commands *commands = makeSteppingCommands(m_workspace, *this);
    makeRow(m_phaseRow);
    QLabel *title = makeParagraph(Tr::tr("Variables"), "title");
    title->setObjectName("variables-title");
    connect(&playhead, &Playhead::moved, title, [this, title, &playhead] {
        title->setText(titleOfVariablesAt(playhead.cursor()));
        showLayers();
    });
    layOut(makeColumn(m_variables, 8),
           {title, {makeVariablesPage(playhead, m_workspace.display), 1}});
    layOut(makeRow(m_code, 0, 8),
           {{new CodePane(playhead, m_workspace.notices, m_workspace.editorPages, *commands), 3},
            {m_variables, 1}});
    layOut(makeColumn(m_stepping, 0, 7),
           {makeSentenceCard(playhead, m_workspace.notices, m_workspace.jobs()),
            makeTransportBar(playhead, *commands)});
    QBoxLayout *column = layOut(
        makeColumn(this, 0, 7),
        {m_phaseRow, {m_tiles, 10}, makeBanner(m_verdict, "verdict"), {m_code, 11}, m_stepping});
    column->addStretch(); // For a student with nothing to show.
    open({}, {});
}

// The widgets refer to the workspace, so they must go before it does.
SubmissionView::~SubmissionView()
{
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void SubmissionView::open(const Marks &marks, const Homework &homework)
{
    m_marks = marks;
    m_homework = homework;
    showPhase(m_marks.result.firstFailure());
}

void SubmissionView::listPhases(const PhaseVerdict *shown)
{
    auto *row = static_cast<QBoxLayout *>(m_phaseRow->layout());
    while (const std::unique_ptr<QLayoutItem> item{row->takeAt(0)}) {
        if (QWidget *button = item->widget()) {
            button->hide();
            button->deleteLater(); // It may be the one that was clicked.
        }
    }
    for (const PhaseVerdict &verdict : m_marks.result.phases) {
        if (!verdict.fault)
            continue;
        QPushButton *button =
            makeButton("✕ " + toQString(verdict.phase), [this, &verdict] { showPhase(&verdict); });
        setRole(button, &verdict == shown ? "wrong" : "");
        row->addWidget(button);
    }
    m_phaseRow->setVisible(row->count() > 1);
    row->addStretch();
}

void SubmissionView::showPhase(const PhaseVerdict *verdict)
{
    using Outcome = Marks::Outcome;
    const bool hasCode = m_marks.outcome != Outcome::Waiting && !m_marks.submission.code.empty();
    const bool canRun = hasCode
                        && (verdict || m_marks.outcome == Outcome::Unfinished
                            || m_marks.result.count(PhaseVerdict::Kind::Right) > 0);
    listPhases(verdict);
    m_code->setVisible(hasCode);
    for (QWidget *part : QWidgetList{m_tiles, m_variables, m_stepping})
        part->setVisible(canRun);
    tellOf(verdict);

    // Or the last student's sheet would stay on show until this one's run is ready.
    m_workspace.document.reset({{{.setup = Setup::typed(defaultGame(), Board({3, 3}))}}});
    if (!hasCode)
        return;
    const Setup &setup = verdict ? verdict->setup : m_marks.sample;
    Playhead &playhead = m_workspace.playhead;
    playhead.code().leftOut = m_marks.leftOutBeside(verdict, m_homework);
    m_workspace.document.reset({.boards = {{.setup = setup}}, .code = m_marks.submission.code});

    m_results = {&BoardLayer};
    for (const PhaseVerdict &any : m_marks.result.phases) {
        const Phase *phase = findByKey(setup.rules.game->phases, any.phase);
        if (phase && (verdict ? &any == verdict : any.kind != PhaseVerdict::Kind::Missing))
            m_results.push_back(phase->writes);
    }
    showLayers();
    playhead.seekOnceReady([phase = verdict ? verdict->phase : ""](const Run &run) {
        // That a phase is not random shows in no one run.
        if (const Fault *fault = firstFaultOf(phase, run))
            return fault->wrong ? run.find(fault->phase, fault->wave)->end() : stepOf(*fault, run);
        const Segment *theirs = firstUserSegmentIn(run);
        return theirs ? theirs->end() : run.startStep();
    });
}

// In the middle of their phase, the sentences also name the cells that it works from.
void SubmissionView::showLayers()
{
    const Cursor &cursor = m_workspace.playhead.cursor();
    std::vector<const Layer *> layers = m_results;
    const Phase *phase = cursor.segment().phase;
    if (cursor.run().isUserCode(phase) && !cursor.atPhaseEnd()) {
        std::ranges::copy(layersReadBy(phase, cursor.run().game()), std::back_inserter(layers));
        std::ranges::copy(layersFilledBy(phase, cursor.run().game()), std::back_inserter(layers));
    }
    m_tiles->showOnly(layers);
}

void SubmissionView::tellOf(const PhaseVerdict *verdict)
{
    using enum Marks::Outcome;
    Notice notice{m_marks.outcome == Right        ? Notice::Kind::Success
                  : m_marks.outcome <= Unfinished ? Notice::Kind::Error
                                                  : Notice::Kind::Note,
                  m_marks.remarks().join(' ')};
    if (verdict) {
        notice.text = (toQString(verdict->fault->sentence) + ' ' + notice.text).trimmed();
        notice.actionText = toQString(wayTo(*verdict->fault)());
        notice.action = [&playhead = m_workspace.playhead, phase = verdict->phase] {
            if (const Fault *fault = firstFaultOf(phase, playhead.run()))
                playhead.pointOut(stepOf(*fault, playhead.run()));
        };
    }
    m_verdict.tell(notice);
}

} // namespace combosheet
