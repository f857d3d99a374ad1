#pragma once

#include "ui/grid/grid_box.h"

#include <QFrame>

class QLabel;

namespace combosheet {

class OrbPalette;
class Session;

/// The board, with its tabs, formula bar and palette.
class BoardCard : public QFrame
{
    Q_OBJECT

public:
    BoardCard(Session &session, QWidget *parent);

    GridView &view() { return m_box->view(); }
    /// What the card needs around its grid.
    QSize margins() const;

signals:
    void typingFinished();

private:
    void refresh();
    void pick(Orb orb);

    Session &m_session;
    QLabel *m_range;
    GridBox *m_box;
    OrbPalette *m_palette;
};

} // namespace combosheet
