#include "ui/views/code_view.h"

#include "core/io/safe_save.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/code/code_pane.h"
#include "ui/panels/code/results_page.h"
#include "ui/panels/debugger/inspector_dock.h"
#include "ui/panels/sheet/layer_tiles.h"
#include "ui/session/commands/session.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSplitter>

namespace combosheet {

/// The two share the room in this proportion, until the user drags the handle.
static QSplitter *makeSplitter(const QString &name, Qt::Orientation orientation, QWidget *first,
                               QWidget *second, int firstPercent)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({100 * firstPercent, 100 * (100 - firstPercent)});
    splitter->restoreState(QSettings().value("window/" + name).toByteArray());
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(zoomed(8));
    return splitter;
}

static InspectorDock *makeCodeInspector(Session &session)
{
    Playhead &playhead = session.playhead;
    CodeChecker &checker = session.checker;
    auto *inspector = new InspectorDock(
        playhead, makeVariablesPage(playhead, session.display, &session.editorPages.watches));
    const auto hasCode = [&playhead] { return !playhead.code().isEmpty(); };
    inspector->setFeatures(QDockWidget::NoDockWidgetFeatures);
    inspector->addPage(Tr::tr("Calls"), makeCallsPage(playhead), hasCode);
    inspector->addPage(Tr::tr("Output"), makeOutputPage(playhead), hasCode);
    inspector->addPage(Tr::tr("Results"), makeResultsPage(checker, session.notices),
                       [&checker] { return checker.job().isRunning() || checker.verdicts(); });
    addDebuggerPages(*inspector, playhead, session.selector);

    const auto showResults = [inspector] { inspector->showPage("results-page"); };
    QObject::connect(&checker, &CodeChecker::started, inspector, showResults);
    // Queued, because a check's job stops a moment before its verdicts come.
    QObject::connect(&checker.job(), &Job::runningChanged, inspector, &InspectorDock::refresh,
                     Qt::QueuedConnection);
    QObject::connect(&playhead.code(), &UserCode::changed, inspector, &InspectorDock::refresh);
    if (checker.job().isRunning())
        showResults();
    return inspector;
}

/// Many a slip shows only on some boards.
static void suggestCheck(Session &session)
{
    const Run &run = session.playhead.run();
    const bool isChecked = session.checker.job().isRunning() || session.checker.verdicts();
    const auto isUserCode = [&](const Segment &segment) { return run.isUserCode(segment.phase); };
    if (!isChecked && session.playhead.isReady() && session.notices.notice().text.isEmpty()
        && std::ranges::any_of(run.segments(), isUserCode))
        session.notices.tell(
            {Notice::Kind::Success, Tr::tr("Correct on this board. Try others too."),
             Tr::tr("Check on many boards"), [&session] { session.checker.start(); }});
}

CodeView::CodeView(Session &session, Commands &menus) : View(session, menus)
{
    Playhead &playhead = session.playhead;
    session.selector.setTool(Tool::Select);
    auto *tiles = new LayerTiles(session);
    auto *pane = new CodePane(playhead, session.notices, session.editorPages, commands());
    InspectorDock *inspector = makeCodeInspector(session);
    m_down = makeSplitter("code-down", Qt::Vertical, pane, inspector, 76);
    m_across = makeSplitter("code-across", Qt::Horizontal, tiles, m_down, 51);
    setFocusProxy(pane);
    connect(&playhead, &Playhead::moved, this, [&session] { suggestCheck(session); });
    connect(&session.checker, &CodeChecker::started, &session.notices, &Notices::tellOfMoment,
            Qt::UniqueConnection);

    offerDebuggerCommands(*inspector, [&playhead] { return playhead.cursor().segment().phase; });
    offerPanes(tiles->views(), {"editor", "inspector-tabs", "timeline"});
    giveContextMenus(tiles->views());
    commands().offer("code-watch", Tr::tr("Watch this"), {{"Ctrl+Shift+W"}}, [=] {
        inspector->showPage("variables-page");
        auto *field = inspector->findChild<QLineEdit *>("watch-new");
        field->setText(pane->wordAtCaret());
        emit field->editingFinished();
    });

    column().addWidget(makeCodeBar(playhead, commands()));
    column().addWidget(makePhaseBar(playhead, session.notices, session.checker));
    column().addWidget(m_across, 1);
    column().addWidget(makeSentenceCard(playhead, session.notices, session.allJobs()));
    column().addWidget(makeTransportBar(playhead, commands()));
}

void CodeView::saveLayout() const
{
    if (!isVisible())
        return;
    for (const QSplitter *splitter : {m_across, m_down})
        storeSetting("window/" + splitter->objectName(), splitter->saveState());
}

} // namespace combosheet
