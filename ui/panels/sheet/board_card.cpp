#include "ui/panels/sheet/board_card.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/orb_palette.h"
#include "ui/panels/grid_editing/grid_editing.h"
#include "ui/panels/sheet/formula_bar.h"

#include <QBoxLayout>
#include <QLabel>

namespace combosheet {

BoardCard::BoardCard(BoardEditor &editor, Playhead &playhead, Selector &selector, Display &display,
                     Notices &notices, QWidget *tabs, QWidget *parent)
    : QFrame(parent), m_editor(editor), m_selector(selector), m_display(display),
      m_range(makeLabel({}, "muted")), m_box(new GridBox), m_palette(new OrbPalette)
{
    setRole(this, "card");
    auto *formulaBar = new FormulaBar(editor, selector, display, notices);

    QBoxLayout *column = makeColumn(this, 7, 5);
    column->addLayout(layOut(makeRow(), {{tabs ? tabs : formulaBar, 1}, m_range}));
    if (tabs)
        column->addWidget(formulaBar);
    layOut(column, {{m_box, 1}, m_palette});

    view().setObjectName("grid-board");
    shareSelection(editor, selector, view());
    playAnimations(playhead, display, view());
    addRangeDragging(editor, selector, display, view());
    addBoardTools(editor, playhead, selector, display, view());
    connect(formulaBar, &FormulaBar::finished, this, &BoardCard::typingFinished);
    connect(m_palette, &OrbPalette::picked, this, &BoardCard::pick);
    connect(&display, &Display::snapshotChanged, this, &BoardCard::refresh);
    connect(&selector, &Selector::toolChanged, this, &BoardCard::refresh);
    refresh();
}

QSize BoardCard::margins() const
{
    // The box asks for no room of its own.
    return {2 * zoomed(7) + 2 * frameWidth(), minimumSizeHint().height()};
}

void BoardCard::refresh()
{
    const Snapshot &snapshot = *m_display.snapshot();
    view().display(m_display.snapshot(), &BoardLayer);
    m_range->setText(toQString(rangeOf(snapshot.rules(), &BoardLayer)));
    m_palette->setGame(snapshot.game());
    m_palette->setChosen(m_selector.tool() == Tool::Paint ? std::optional(m_selector.brush())
                                                          : std::nullopt);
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
