#include "ui/panels/sheet/board_card.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/orb_palette.h"
#include "ui/panels/grid_editing/grid_editing.h"
#include "ui/panels/sheet/formula_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace combosheet {

BoardCard::BoardCard(Workspace &workspace, QMenu *more, QWidget *tabs, QWidget *parent)
    : QFrame(parent), m_editor(workspace.editor), m_selector(workspace.selector),
      m_display(workspace.display), m_range(makeLabel({}, "muted")), m_box(new GridBox),
      m_palette(new OrbPalette(tabs ? OrbPalette::Short : OrbPalette::Full)),
      m_more(makeMenuButton([this, more](QMenu &menu) {
          addLeftOutColors(menu);
          menu.addActions(more->actions());
      }))
{
    setRole(this, "card");
    setRole(m_more, "");
    m_more->setObjectName("palette-more");
    m_more->setToolTip(Tr::tr("More colours, and other ways to change the board"));
    m_more->setAccessibleName(m_more->toolTip());
    auto *formulaBar = new FormulaBar(m_editor, m_selector, m_display, workspace.notices);

    QBoxLayout *column = makeColumn(this, 9, 5);
    column->setContentsMargins(zoomed(9), zoomed(tabs ? 3 : 7), zoomed(9), zoomed(7));
    column->addLayout(layOut(makeRow(), {{tabs ? tabs : formulaBar, 1}, m_range}));
    if (tabs)
        column->addWidget(formulaBar);
    layOut(column, {{m_box, 1}, layOut(makeRow(), {Spacer, m_palette, m_more, Spacer})});
    m_more->setVisible(more != nullptr);

    view().setObjectName("grid-board");
    shareSelection(m_editor, m_selector, view(), !tabs);
    playAnimations(workspace.playhead, m_display, view());
    addRangeDragging(m_editor, m_selector, m_display, view());
    addBoardTools(workspace, view());
    connect(formulaBar, &FormulaBar::finished, this, &BoardCard::typingFinished);
    connect(m_palette, &OrbPalette::picked, this, &BoardCard::pick);
    connect(&m_display, &Display::snapshotChanged, this, &BoardCard::refresh);
    connect(&m_selector, &Selector::toolChanged, this, &BoardCard::refresh);
    refresh();
}

QSize BoardCard::margins() const
{
    // The box asks for no room of its own.
    return {2 * zoomed(9) + 2 * frameWidth(), minimumSizeHint().height()};
}

void BoardCard::refresh()
{
    const Snapshot &snapshot = *m_display.snapshot();
    view().display(m_display.snapshot(), &BoardLayer);
    m_range->setText(toQString(rangeOf(snapshot.rules(), &BoardLayer)));
    m_palette->setRules(snapshot.rules());
    m_palette->setChosen(m_selector.tool() == Tool::Paint ? std::optional(m_selector.brush())
                                                          : std::nullopt);
    const MoveKind *move = m_selector.tool() == Tool::Move ? snapshot.game().move : nullptr;
    m_more->setText(move ? withMenuArrow(toQString(move->title())) : " ▾ ");
}

void BoardCard::addLeftOutColors(QMenu &menu)
{
    const Game &game = m_display.snapshot()->game();
    for (const Orb orb : m_palette->leftOut())
        menu.addAction(iconOf(orb, game), toQString(game.kindOf(orb)->name()), this,
                       [this, orb] { pick(orb); });
    menu.addSeparator();
}

// A colour fills a selected range. Otherwise it is picked up to paint with, or put down again.
void BoardCard::pick(Orb orb)
{
    if (m_selector.tool() == Tool::Select && !m_selector.selection().isOneCell())
        m_editor.fillSelection(orb);
    else if (m_selector.tool() == Tool::Paint && m_selector.brush() == orb)
        m_selector.setTool(Tool::Select);
    else
        m_selector.setTool(Tool::Paint, orb);
}

} // namespace combosheet
