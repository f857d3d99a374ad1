#pragma once

#include "ui/session/editing/board_editor.h"

#include <QWidget>

class QLineEdit;

namespace combosheet {

/// A sheet's name box and formula bar: where the selection is and what it holds. Typing an address
/// goes there, and typing cells enters them.
class FormulaBar : public QWidget
{
    Q_OBJECT

public:
    FormulaBar(BoardEditor &editor, Selector &selector, Display &display, Notices &notices);

signals:
    /// Typing is over, so the keys belong to the grid again.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void goToName();
    /// False if the text was refused, and so stays in the bar.
    bool enterContent();

    BoardEditor &m_editor;
    Selector &m_selector;
    Display &m_display;
    Notices &m_notices;
    QLineEdit *m_name;
    QLineEdit *m_content;
};

/// "D9", "D9:E10" or "D9,F11:F12".
QString nameOf(const Selection &selection, const Rules &rules);
/// Also reads whole rows ("10:11"), and whole columns ("F:F") of the layer that is `current`.
std::optional<Selection> selectionNamed(const QString &name, const Rules &rules,
                                        const Layer *current);

} // namespace combosheet
