#pragma once

#include "ui/session/editing/board_editor.h"

class QKeyEvent;
class QLineEdit;

namespace combosheet {

class GridView;

/// Typing into a grid. A cell takes one key, so the selection moves on by itself, and yet Tab,
/// Enter, the arrows and Esc act on the cell just typed, as they would in Excel.
class CellEntry : public QObject
{
public:
    CellEntry(BoardEditor &editor, Selector &selector, GridView &view);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Typed
    {
        Cell cell;
        Orb before;
        int undoIndex; ///< Before it was typed.
    };

    void type(QChar character);
    /// Each returns whether the key is dealt with.
    bool pressInGrid(const QKeyEvent &key);
    bool pressInField(const QKeyEvent &key);
    void activate(Cell cell);
    void openField();
    void closeField();

    BoardEditor &m_editor;
    Selector &m_selector;
    GridView &m_view;
    QLineEdit *m_field;
    bool m_isFieldOpen = false;
    std::optional<Typed> m_typed;
    std::optional<int> m_firstColumn; ///< Of the row that is being typed, for Enter to return to.
    Selection m_left;                 ///< Both are forgotten once the selection is another.
    QString m_boardName;
};

/// Makes a grid share the selection, and take typing.
void shareSelection(BoardEditor &editor, Selector &selector, GridView &view);

} // namespace combosheet
