#include "ui/session/stepping/selection.h"

#include "ui/session/stepping/playhead.h"

namespace combosheet {

Selector::Selector(Playhead &playhead) : m_boardName(playhead.document().board().name)
{
    connect(&playhead.document(), &Document::replaced, this, [this] {
        m_ofOtherBoards.clear();
        m_boardName.clear();
    });
    connect(&playhead, &Playhead::moved, this, [this, &document = playhead.document()] {
        const Game &game = document.game();
        const Size size = document.setup().rules.size;
        followBoard(document);
        if (!game.has(m_selection.current.layer) || !size.contains(m_selection.current.cell)
            || !QRect(0, 0, size.columns, size.rows).contains(m_selection.bounds()))
            m_selection = {};
        if (!game.kindOf(m_brush) || (m_tool == Tool::Move && !game.move))
            setTool(Tool::Select, Orb::Red);
    });
}

void Selector::followBoard(const Document &document)
{
    const QString left = std::exchange(m_boardName, document.board().name);
    if (left == m_boardName)
        return;
    const bool isStillThere =
        std::ranges::count(document.workbook().boards, left, &NamedBoard::name) > 0;
    if (isStillThere)
        m_ofOtherBoards[left] = m_selection;
    // Otherwise it has only been renamed.
    if (isStillThere || left.isEmpty() || m_ofOtherBoards.contains(m_boardName))
        m_selection = m_ofOtherBoards.take(m_boardName);
}

void Selector::select(const Selection &selection)
{
    if (selection == m_selection)
        return;
    m_selection = selection;
    m_isRevealed = true;
    emit selectionChanged();
}

void Selector::reveal()
{
    if (!std::exchange(m_isRevealed, true))
        emit selectionChanged();
}

void Selector::setTool(Tool tool, std::optional<Orb> brush)
{
    m_tool = tool;
    m_brush = brush.value_or(m_brush);
    emit toolChanged();
}

} // namespace combosheet
