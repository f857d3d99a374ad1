#include "ui/document/document.h"

#include "core/formats/json_document.h"
#include "core/formats/safe_save.h"
#include "core/formats/tr.h"
#include "core/model/letters.h"

#include <algorithm>

namespace combosheet {

NamedBoard exampleBoard(GameId id)
{
    const Game &game = gameOf(id);
    Setup setup =
        Setup::typed(id, resized(fromLetters(game.exampleBoard, game), game.defaultRules.size));
    setup.rules.skyfall = game.isRefilled ? Skyfall::Random : Skyfall::Off;
    return {.name = game.scoring == Scoring::Chain ? Tr::tr("Chain") : Tr::tr("Example"),
            .setup = setup};
}

/// A breakpoint goes with its cell when the board shrinks. Undo brings both back.
static void dropStrandedBreakpoints(NamedBoard &board)
{
    std::erase_if(board.breakpoints, [&](const Breakpoint &breakpoint) {
        const auto *address = std::get_if<Address>(&breakpoint.place);
        return address && !board.setup.rules.size.contains(address->cell);
    });
}

/// Holds the whole workbook before and after. Boards are small, and nothing can be half undone.
class Document::Edit : public QUndoCommand
{
public:
    Edit(Document &document, const QString &title, Workbook after, Stroke stroke)
        : QUndoCommand(title), m_document(document), m_before(document.m_workbook),
          m_after(std::move(after)), m_stroke(stroke)
    {
    }

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return static_cast<int>(m_stroke); }
    bool mergeWith(const QUndoCommand *later) override
    {
        m_after = static_cast<const Edit *>(later)->m_after;
        return true;
    }

private:
    Document &m_document;
    Workbook m_before;
    Workbook m_after;
    Stroke m_stroke;
};

Document::Document() : m_workbook{{exampleBoard(GameId::Pad)}}
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document()
{
    // The stack signals as it empties itself, when there is no document left to ask.
    m_undoStack.disconnect();
}

void Document::reset(const Workbook &workbook, const QString &filePath)
{
    m_filePath = filePath;
    m_undoStack.clear();
    m_undoStack.setClean(); // Recovered work leaves even an empty stack unclean.
    emit replaced();
    show(workbook);
    emit fileStateChanged();
}

void Document::saveAs(const QString &filePath)
{
    saveFile(filePath, writeDocument(m_workbook));
    m_filePath = filePath;
    m_undoStack.setClean();
    emit fileStateChanged();
}

void Document::edit(const QString &title, const std::function<void(Workbook &)> &change,
                    Stroke stroke)
{
    Workbook after = m_workbook;
    change(after);
    for (NamedBoard &board : after.boards) {
        validate(board.setup);
        dropStrandedBreakpoints(board);
    }
    if (after != m_workbook)
        m_undoStack.push(new Edit(*this, title, std::move(after), stroke));
}

void Document::editBoard(const QString &title, const std::function<void(NamedBoard &)> &change,
                         Stroke stroke)
{
    edit(
        title, [&](Workbook &workbook) { change(workbook.boards[workbook.current]); }, stroke);
}

void Document::editSetup(const QString &title, const std::function<void(Setup &)> &change,
                         Stroke stroke)
{
    const auto changeAndRestart = [&](NamedBoard &board) {
        change(board.setup);
        if (board.setup != setup())
            board.position = StartPosition;
    };
    editBoard(title, changeAndRestart, stroke);
}

void Document::addBoards(const QString &title, const std::vector<NamedBoard> &boards, Stroke stroke)
{
    const auto append = [&](Workbook &workbook) {
        workbook.current = static_cast<int>(workbook.boards.size());
        for (NamedBoard board : boards) {
            const QString wanted = board.name;
            for (int copy = 2;
                 std::ranges::count(workbook.boards, board.name, &NamedBoard::name) > 0; ++copy)
                board.name = wanted + QString(" (%1)").arg(copy);
            workbook.boards.push_back(board);
        }
    };
    edit(title, append, stroke);
}

void Document::setCurrentBoard(int index)
{
    if (index == m_workbook.current || index < 0 || index >= std::ssize(m_workbook.boards))
        return;
    m_workbook.current = index;
    emit changed();
}

void Document::setPosition(const Position &position)
{
    m_workbook.boards[m_workbook.current].position = position;
}

void Document::show(const Workbook &workbook)
{
    m_workbook = workbook;
    emit changed();
}

} // namespace combosheet
