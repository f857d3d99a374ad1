#pragma once

#include "ui/session/stepping/display.h"
#include "ui/session/stepping/notices.h"
#include "ui/session/stepping/selection.h"

namespace combosheet {

/// Changes to the current board's cells, each one undo step. Mistakes become notices.
class BoardEditor
{
public:
    BoardEditor(Playhead &playhead, Selector &selector, Display &display, Notices &notices)
        : m_playhead(playhead), m_selector(selector), m_display(display), m_notices(notices)
    {
    }

    /// Applies a change to the board on screen. If the run has changed that, it becomes a new
    /// board. Returns whether the change was made.
    bool changeCells(const QString &title, const std::function<void(Board &)> &change,
                     Document::UndoGroup group = Document::UndoGroup::None);
    /// The board on screen as a board of its own, for a new tab.
    NamedBoard stateAsBoard() const;

    /// Sets the active cell, or says what is allowed. Returns whether it was set.
    bool type(QChar character);
    void fillSelection(Orb orb);
    /// Ctrl+D and Ctrl+R: from each range's first line, or from the one before a lone line.
    void fill(Qt::Orientation way);
    /// Repeats a block's pattern over a larger range that holds it.
    void extend(const QRect &block, const QRect &range);
    void move(const QRect &block, QPoint corner, bool leavesCopy);
    /// Within the selection, or everywhere if that is one cell. Returns how many.
    int replace(Orb from, Orb to);

    void copy();
    /// The cells stay until they are pasted.
    void cut();
    /// Of the board on screen. Null if nothing waits to be moved.
    QRect cutRange() const;
    void cancelCut();
    /// Repeats the block over a larger selection. On a layer, it marks the cells where they differ
    /// from ours instead.
    void paste(const QString &text);
    /// Puts typed rows in at the active cell, and returns their size. Nothing if they were refused.
    std::optional<Size> enter(const QString &text);

    Document &document() { return m_playhead.document(); }
    Board shownBoard() const { return m_display.snapshot()->sheet().board(); }
    /// Whether the selection is, and so can be edited. If not, it says so.
    bool isOnBoard();

private:
    struct Cut
    {
        QString boardName;
        Board board; ///< A cut is over once its board changes.
        Selection selection;
        QString text;
    };

    void pasteCut(const Board &block, QPoint corner);
    void compareWithLayer(const QString &text);

    Playhead &m_playhead;
    Selector &m_selector;
    Display &m_display;
    Notices &m_notices;
    std::optional<Cut> m_cut;
};

} // namespace combosheet
