#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/grid_view.h"
#include "ui/panels/grid/navigation.h"
#include "ui/panels/grid_editing/grid_editing.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace combosheet {

namespace {

/// Typing into a grid. A cell takes one key, so the selection moves on by itself, and yet Tab,
/// Enter, the arrows and Esc act on the cell just typed, as they would in Excel.
class CellEntry : public QObject
{
public:
    CellEntry(BoardEditor &editor, Selector &selector, GridView &view)
        : QObject(&view), m_editor(editor), m_selector(selector), m_view(view),
          m_field(new QLineEdit(view.viewport()))
    {
        m_field->setObjectName("cell-field");
        m_field->setAccessibleName(Tr::tr("Cell"));
        m_field->setAlignment(Qt::AlignCenter);
        m_field->hide();
        m_field->installEventFilter(this);
        view.installEventFilter(this);
        connect(&view, &GridView::typed, this, &CellEntry::type);
        connect(&view, &GridView::doubleClicked, this, &CellEntry::openField);
        connect(&view, &GridView::pressed, this, [this] { m_boardName.clear(); });
        connect(view.model(), &QAbstractItemModel::modelReset, this, &CellEntry::closeField);
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (watched == m_field && event->type() == QEvent::FocusOut && m_isFieldOpen) {
            const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
            if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
                closeField();
                m_editor.enter(m_field->text());
            }
        }
        if (event->type() == FinishTyping && m_isFieldOpen) {
            event->setAccepted(m_editor.enter(m_field->text()).has_value());
            if (event->isAccepted())
                closeField();
        }
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto &key = *static_cast<QKeyEvent *>(event);
        if (watched == m_field)
            return pressInField(key);
        if (m_isFieldOpen)
            return true; // The field had no use for it.

        m_selector.select(m_view.selection());
        if (m_selector.selection() != m_left || m_editor.document().board().name != m_boardName) {
            m_typed.reset();
            m_firstColumn.reset();
        }
        return pressInGrid(key);
    }

private:
    struct Typed
    {
        Cell cell;
        Orb before;
        int undoIndex; ///< Before it was typed.
    };

    void type(QChar character)
    {
        if (character == ' ')
            return;
        const Cell cell = m_selector.selection().current.cell;
        const Typed typed{cell, m_editor.shownBoard()[cell],
                          m_editor.document().undoStack().index()};
        if (!m_editor.type(character))
            return;
        if (m_typed && m_typed->cell.row != cell.row)
            m_firstColumn.reset();
        m_typed = typed;
        m_firstColumn = m_firstColumn.value_or(cell.column);
        activate(advanced(m_selector.selection(), m_view.gridSize(), Qt::Horizontal).current.cell);
    }

    /// Each returns whether the key is dealt with.
    bool pressInGrid(const QKeyEvent &key)
    {
        const bool isMove =
            selectionAfter(key, m_selector.selection(), Grid<int>(m_view.gridSize())).has_value();
        const bool isTakingBack = key.key() == Qt::Key_Escape || key.key() == Qt::Key_Backspace;
        const std::optional<Typed> typed = isMove || isTakingBack || key.key() == Qt::Key_F2
                                               ? std::exchange(m_typed, {})
                                               : std::nullopt;
        if (typed)
            activate(typed->cell);

        const Cell active = m_selector.selection().current.cell;
        const bool isPlain = !(key.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier));
        if (key.key() == Qt::Key_F2) {
            openField();
        } else if (key.key() == Qt::Key_Escape) {
            m_editor.cancelCut();
            QUndoStack &edits = m_editor.document().undoStack();
            if (typed && edits.index() == typed->undoIndex + 1
                && m_editor.shownBoard()[active] != typed->before)
                edits.undo();
        } else if (key.key() == Qt::Key_Backspace) {
            m_editor.type('.');
        } else if (key.key() == Qt::Key_Delete) {
            m_editor.fillSelection(Orb::Empty);
        } else if (isEnterKey(key) && key.modifiers() & Qt::ControlModifier) {
            m_editor.fillSelection(m_editor.shownBoard()[active]);
        } else if (key.key() == Qt::Key_Tab && isPlain) {
            const Cell next =
                advanced(m_selector.selection(), m_view.gridSize(), Qt::Horizontal).current.cell;
            m_firstColumn = next.row == active.row ? m_firstColumn.value_or(active.column) : 0;
            activate(next);
        } else if (isEnterKey(key) && isPlain && m_firstColumn
                   && m_selector.selection().isOneCell()) {
            activate({std::min(active.row + 1, m_view.gridSize().rows - 1),
                      *std::exchange(m_firstColumn, {})});
        } else {
            if (isMove)
                m_firstColumn.reset();
            return false;
        }
        return true;
    }

    bool pressInField(const QKeyEvent &key)
    {
        if (key.key() == Qt::Key_Escape) {
            closeField();
            return true;
        }
        if (!isEnterKey(key) && key.key() != Qt::Key_Tab && key.key() != Qt::Key_Backtab)
            return false;
        if (m_editor.enter(m_field->text())) {
            closeField();
            QKeyEvent again(key.type(), key.key(), key.modifiers());
            QCoreApplication::sendEvent(&m_view, &again);
        }
        return true;
    }

    void activate(Cell cell)
    {
        const Selection &now = m_selector.selection();
        const Address address{now.current.layer, cell};
        m_left = now.isOneCell() ? Selection::of(address) : Selection{address, now.ranges};
        m_boardName = m_editor.document().board().name;
        m_selector.select(m_left);
    }

    void openField()
    {
        if (!m_editor.isOnBoard())
            return;
        const Cell cell = m_selector.selection().current.cell;
        const Orb orb = m_editor.shownBoard()[cell];
        m_field->setText(orb == Orb::Empty ? QString() : QString::number(valueOf(orb)));
        m_field->setGeometry(m_view.rectOf(cell));
        m_isFieldOpen = true;
        m_field->show();
        m_field->selectAll();
        m_field->setFocus();
    }

    void closeField()
    {
        m_isFieldOpen = false;
        // Hiding a widget that has the focus would count as a Tab.
        if (m_field->hasFocus())
            m_view.setFocus();
        m_field->hide();
    }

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

} // namespace

void shareSelection(BoardEditor &editor, Selector &selector, GridView &view, bool isForTyping)
{
    view.setSelectionVisible(isForTyping || selector.isRevealed());
    const auto follow = [&, isForTyping] {
        view.setSelectionVisible(isForTyping || selector.isRevealed());
        // The grid that is being dragged in must be left alone, or it would lose its anchor.
        const Selection shown = view.selection();
        const Selection &wanted = selector.selection();
        if (!view.selectionModel()->hasSelection() || shown.ranges != wanted.ranges
            || shown.current.cell != wanted.current.cell)
            view.showSelection(wanted);
    };
    QObject::connect(&selector, &Selector::selectionChanged, &view, follow);
    QObject::connect(view.model(), &QAbstractItemModel::modelReset, &view, follow);
    QObject::connect(view.model(), &QAbstractItemModel::dataChanged, &view, follow);
    QObject::connect(&view, &GridView::selectionEdited, &view,
                     [&] { selector.select(view.selection()); });
    QObject::connect(&view, &GridView::used, &selector, &Selector::reveal);
    new CellEntry(editor, selector, view);
}

} // namespace combosheet
