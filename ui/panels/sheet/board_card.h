#pragma once

#include "ui/panels/grid/layer_card.h"
#include "ui/session/editing/board_editor.h"

class QLabel;

namespace combosheet {

class OrbPalette;

/// The board, with its formula bar and palette, and under tabs if it is given any.
class BoardCard : public QFrame
{
    Q_OBJECT

public:
    BoardCard(BoardEditor &editor, Playhead &playhead, Selector &selector, Display &display,
              Notices &notices, QWidget *tabs, QWidget *parent);

    GridView &view() { return m_box->view(); }
    /// What the card needs around its grid.
    QSize margins() const;

signals:
    void typingFinished();

private:
    void refresh();
    void pick(Orb orb);

    BoardEditor &m_editor;
    Selector &m_selector;
    Display &m_display;
    QLabel *m_range;
    GridBox *m_box;
    OrbPalette *m_palette;
};

/// A tab for each of the document's boards, like a workbook's sheets, and a button for another.
QWidget *makeBoardTabs(Document &document);

} // namespace combosheet
