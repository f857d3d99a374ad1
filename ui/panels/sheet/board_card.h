#pragma once

#include "ui/panels/grid/layer_card.h"
#include "ui/session/commands/workspace.h"

class QLabel;
class QMenu;
class QToolButton;

namespace combosheet {

class OrbPalette;

/// The board, with its formula bar and palette. Under tabs it is there to be watched, and has a
/// short palette. Without them it is there to be typed in, and the palette shows every colour with
/// its keys.
class BoardCard : public QFrame
{
    Q_OBJECT

public:
    /// `more` is a menu for the end of the palette. It may be null, and so may `tabs`.
    BoardCard(Workspace &workspace, QMenu *more, QWidget *tabs, QWidget *parent = nullptr);

    GridView &view() { return m_box->view(); }
    /// What the card needs around its grid.
    QSize margins() const;

signals:
    void typingFinished();

private:
    void refresh();
    void pick(Orb orb);
    void addLeftOutColors(QMenu &menu);

    BoardEditor &m_editor;
    Selector &m_selector;
    Display &m_display;
    QLabel *m_range;
    GridBox *m_box;
    OrbPalette *m_palette;
    QToolButton *m_more;
};

/// A tab for each of the document's boards, like a workbook's sheets, and a button for another.
QWidget *makeBoardTabs(Document &document, QMenu &contextMenu);

} // namespace combosheet
