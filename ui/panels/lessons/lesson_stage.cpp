#include "ui/drawing/theme/appearance.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/code/code_pane.h"
#include "ui/panels/debugger/code_dock.h"
#include "ui/panels/debugger/inspector_dock.h"
#include "ui/panels/debugger/variables_panel.h"
#include "ui/panels/lessons/lesson_panels.h"
#include "ui/panels/sheet/combos_card.h"
#include "ui/panels/sheet/layer_tiles.h"

#include <QBoxLayout>
#include <QLabel>

namespace combosheet {
namespace {

bool isTall(const Workspace &workspace)
{
    const Size size = workspace.document.setup().rules.size;
    return size.rows > size.columns * 5 / 4;
}

QWidget *makeVariablesCard(Playhead &playhead)
{
    QFrame *card = makeFrame("card");
    QBoxLayout *column = makeColumn(card, 5, 2);
    column->addWidget(makeLabel(' ' + Tr::tr("Variables"), "title"));
    column->addWidget(new VariablesPanel(playhead, VariablesPanel::Use::Lesson), 1);
    return card;
}

QWidgetList sidePanelsOf(const LessonPanels &panels, Workspace &workspace)
{
    QWidgetList side;
    if (panels.code) {
        auto *code = new CodeDock(workspace.playhead, workspace.display, workspace.notices, 15);
        code->setFeatures(QDockWidget::NoDockWidgetFeatures);
        side << code;
    }
    if (panels.variables)
        side << makeVariablesCard(workspace.playhead);
    if (panels.combos)
        side << new CombosCard(workspace.playhead, nullptr);
    return side;
}

QBoxLayout *layOutReading(const LessonPage &page, Workspace &workspace, double textScale)
{
    // A tall field, or a lone board, leaves more room beside it than under it.
    const bool isBeside = isTall(workspace) || page.panels.layers.size() == 1;
    QBoxLayout *all = isBeside ? makeRow(nullptr, 0, 8) : makeColumn(nullptr, 0, 8);
    all->addWidget(new LayerTiles(workspace, page.panels.layers, textScale),
                   page.panels.code && !isBeside ? 58 : 62);
    const QWidgetList panels = sidePanelsOf(page.panels, workspace);
    if (panels.isEmpty())
        return all;
    QBoxLayout *side = isBeside ? makeColumn(nullptr, 0, 8) : makeRow(nullptr, 0, 8);
    for (QWidget *panel : panels) {
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        side->addWidget(panel, panel->inherits("QDockWidget") ? 3 : 2);
    }
    all->addLayout(side, page.panels.code || isBeside ? 42 : 24);
    return all;
}

QBoxLayout *layOutWriting(const LessonPage &page, Workspace &workspace, Commands &commands,
                          QWidget &stage)
{
    auto *pane =
        new CodePane(workspace.playhead, workspace.notices, workspace.editorPages, commands);
    pane->attendTo(page.question->phase->key);
    pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    stage.setFocusProxy(pane);
    QFrame *variables = makeFrame("card");
    makeColumn(variables, 3)->addWidget(makeVariablesPage(workspace.playhead));
    variables->setFixedHeight(zoomed(58));
    QBoxLayout *code = layOut(makeColumn(nullptr, 0, 8), {{pane, 1}, variables});
    const int codeShare = isTall(workspace) ? 57 : 66;
    auto *tiles = new LayerTiles(workspace, page.panels.layers);
    return layOut(makeRow(nullptr, 0, 8), {{code, codeShare}, {tiles, 100 - codeShare}});
}

} // namespace

QWidget *makeLessonStage(const LessonPage &page, Workspace &workspace, Commands &menus,
                         bool isPresenting)
{
    auto *stage = new QWidget;
    auto *commands = new Commands(menus, stage);
    QBoxLayout *column = makeColumn(stage, 0, 7);
    column->addLayout(page.asksForCode()
                          ? layOutWriting(page, workspace, *commands, *stage)
                          : layOutReading(page, workspace, isPresenting ? 1.3 : 1.15),
                      1);
    stage->addActions(commands->findChildren<QAction *>()); // For their keys.
    if (!page.panels.sentence && !page.asksForCode()) {
        column->addWidget(makeBanner(workspace.notices));
        return stage;
    }
    column->addWidget(makeMessageBar(workspace.playhead, workspace.notices, workspace.jobs()));
    if (!isPresenting)
        column->addWidget(
            makeTransportBar(workspace.playhead, *commands, {"back", "play", "step"}));
    return stage;
}

} // namespace combosheet
