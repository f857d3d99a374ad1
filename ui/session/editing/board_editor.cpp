#include "ui/session/editing/board_editor.h"

#include "core/check/answers.h"
#include "core/engine/board_edits.h"
#include "core/formats/catalog/reader.h"
#include "core/formats/text/clipboard_text.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace combosheet {

static Cell cellOf(QPoint point)
{
    return {point.y(), point.x()};
}

static Board blockOf(const Board &board, const QRect &range)
{
    Board block({range.width(), range.height()});
    for (const Cell cell : readingOrder(block.size()))
        block[cell] = board[{range.top() + cell.row, range.left() + cell.column}];
    return block;
}

/// Covers the range with copies of the block, one of which has its top left at `corner`.
static void tile(Board &board, const QRect &range, const Board &block, QPoint corner)
{
    const auto wrapped = [](int value, int length) { return (value % length + length) % length; };
    for (const Cell cell : readingOrder(board.size())) {
        if (range.contains(cell.column, cell.row))
            board[cell] = block[{wrapped(cell.row - corner.y(), block.size().rows),
                                 wrapped(cell.column - corner.x(), block.size().columns)}];
    }
}

static void fillCells(Board &board, const Selection &selection, Orb orb)
{
    for (const QRect &range : selection.ranges)
        tile(board, range, Board({1, 1}, orb), {});
}

NamedBoard BoardEditor::stateAsBoard() const
{
    const Document &document = m_playhead.document();
    NamedBoard board{
        .name =
            Tr::tr("%1, wave %2").arg(document.board().name, QString::number(m_playhead.wave())),
        .setup = document.setup()};
    board.setup.cells = shownBoard();
    board.setup.move.clear();
    return board;
}

bool BoardEditor::changeCells(const QString &title, const std::function<void(Board &)> &change,
                              Document::UndoGroup group)
{
    m_playhead.setPlaying(false);
    m_cut.reset();
    const Board shown = shownBoard();
    bool isDone = true;
    const bool isValid = m_notices.attempt([&] {
        Board changed = shown;
        change(changed);
        if (changed == shown)
            return m_display.endPreview();
        if (shown == m_playhead.run().result().start) {
            isDone = document().editSetup(
                title, [&](Setup &setup) { setup.cells = changed; }, group);
            return;
        }
        // Orbs have moved, so the starting board has others in these cells.
        const Selection selection = m_selector.selection();
        NamedBoard board = stateAsBoard();
        board.setup.cells = changed;
        isDone = document().addBoards(title, {board}, group);
        m_selector.select(selection);
        if (isDone)
            m_notices.tell(
                {.text = Tr::tr("The run had already changed the board, so your edit made a new "
                                "board. To edit the starting board, press Restart first.")});
    });
    return isValid && isDone;
}

bool BoardEditor::isOnBoard()
{
    const Layer *layer = m_selector.selection().current.layer;
    if (layer != &BoardLayer)
        m_notices.tell(
            {.text =
                 Tr::tr("%1 is worked out from the board, so you cannot edit it. You can copy it.")
                     .arg(toQString(layer->title()))});
    return layer == &BoardLayer;
}

bool BoardEditor::type(QChar character)
{
    if (!isOnBoard())
        return false;
    const Game &game = document().game();
    if (const std::optional<Orb> orb = game.orbFor(character.toLatin1())) {
        const Cell cell = m_selector.selection().current.cell;
        return changeCells(Tr::tr("Set cells"), [&](Board &board) { board[cell] = *orb; });
    }
    QStringList keys;
    for (const OrbKind &kind : game.orbs) {
        if (kind.orb != Orb::Empty)
            keys << QString::number(valueOf(kind.orb));
    }
    m_notices.tellError(
        Tr::tr("\"%1\" is not a colour. Type one of %2 or %3, or Delete to empty the cell.")
            .arg(character, toQString(game.allLetters()), keys.join(' ')));
    return false;
}

void BoardEditor::fillSelection(Orb orb)
{
    if (!isOnBoard())
        return;
    const Selection selection = m_selector.selection();
    changeCells(orb == Orb::Empty ? Tr::tr("Empty cells") : Tr::tr("Set cells"),
                [&](Board &board) { fillCells(board, selection, orb); });
}

void BoardEditor::fill(Qt::Orientation way)
{
    if (!isOnBoard())
        return;
    const QList<QRect> ranges = m_selector.selection().ranges;
    changeCells(Tr::tr("Fill"), [&](Board &board) {
        for (const QRect &range : ranges) {
            QRect source(range.topLeft(),
                         way == Qt::Vertical ? QSize(range.width(), 1) : QSize(1, range.height()));
            if (source == range)
                source.translate(way == Qt::Vertical ? QPoint(0, -1) : QPoint(-1, 0));
            if (board.contains(cellOf(source.topLeft())))
                tile(board, range, blockOf(board, source), range.topLeft());
        }
    });
}

void BoardEditor::extend(const QRect &block, const QRect &range)
{
    if (changeCells(Tr::tr("Fill"), [&](Board &board) {
            tile(board, range, blockOf(board, block), block.topLeft());
        }))
        m_selector.select({m_selector.selection().current, {range}});
}

void BoardEditor::move(const QRect &block, QPoint corner, bool leavesCopy)
{
    const auto carry = [&](Board &board) {
        const Board cells = blockOf(board, block);
        if (!leavesCopy)
            fillCells(board, {{}, {block}}, Orb::Empty);
        board = withBlockAt(board, cellOf(corner), cells);
    };
    if (changeCells(Tr::tr("Move cells"), carry))
        m_selector.select({{&BoardLayer, cellOf(corner)}, {QRect(corner, block.size())}});
}

int BoardEditor::replace(Orb from, Orb to)
{
    const Selection selection = m_selector.selection();
    int count = 0;
    changeCells(Tr::tr("Replace a colour"), [&](Board &board) {
        for (const Cell cell : readingOrder(board.size())) {
            if (board[cell] == from && (selection.isOneCell() || selection.contains(cell))) {
                board[cell] = to;
                ++count;
            }
        }
    });
    return count;
}

void BoardEditor::copy()
{
    cancelCut();
    const Selection &selection = m_selector.selection();
    const Snapshot &snapshot = *m_display.snapshot();
    const QRect bounds = selection.bounds();
    QList<QStringList> texts;
    QList<QList<ClipboardCell>> cells;
    for (int row = bounds.top(); row <= bounds.bottom(); ++row) {
        texts.emplace_back();
        cells.emplace_back();
        for (int column = bounds.left(); column <= bounds.right(); ++column) {
            const Address address{selection.current.layer, {row, column}};
            const int value = selection.contains(address.cell) ? snapshot.sheet()[address] : 0;
            const CellLook look = snapshot.lookAt(address);
            const Theme &light = themeOf(ThemeId::Light);
            ClipboardCell cell{.text = value == 0 ? QString()
                                                  : toQString(snapshot.sheet().textOf(value))};
            if (value != 0 && look.face != CellLook::Face::FaintNumber)
                cell.background = light.orbTint(light.orb(look.orb, look.color)).rgb();
            texts.last() << cell.text;
            cells.last() << cell;
        }
    }
    auto *data = new QMimeData;
    data->setText(rangeAsTsv(texts));
    data->setHtml(rangeAsHtml(cells));
    QGuiApplication::clipboard()->setMimeData(data);
}

void BoardEditor::cut()
{
    copy();
    if (!isOnBoard())
        return;
    m_cut = {document().board().name, shownBoard(), m_selector.selection(),
             QGuiApplication::clipboard()->text()};
    m_display.endPreview();
}

QRect BoardEditor::cutRange() const
{
    const bool isHere = m_cut && m_cut->boardName == m_playhead.document().board().name
                        && m_cut->board == shownBoard();
    return isHere ? m_cut->selection.bounds() : QRect();
}

void BoardEditor::cancelCut()
{
    if (std::exchange(m_cut, {}))
        m_display.endPreview();
}

void BoardEditor::pasteCut(const Board &block, QPoint corner)
{
    const Cut cut = *m_cut;
    const bool isFromHere = !cutRange().isNull();
    const Document::UndoGroup group = document().newUndoGroup();
    const auto put = [&](Board &board) {
        if (isFromHere)
            fillCells(board, cut.selection, Orb::Empty);
        board = withBlockAt(board, cellOf(corner), block);
    };
    if (!changeCells(Tr::tr("Move cells"), put, group)) {
        m_cut = cut;
        return;
    }
    const auto emptySource = [&](Workbook &workbook) {
        for (NamedBoard &board : workbook.boards) {
            if (!isFromHere && board.name == cut.boardName && board.setup.cells == cut.board)
                fillCells(*board.setup.cells, cut.selection, Orb::Empty);
        }
    };
    document().edit(Tr::tr("Move cells"), emptySource, group);
    m_selector.select(
        {{&BoardLayer, cellOf(corner)}, {QRect(corner, cut.selection.bounds().size())}});
}

void BoardEditor::paste(const QString &text)
{
    const Selection selection = m_selector.selection();
    if (selection.current.layer != &BoardLayer)
        return compareWithLayer(text);
    Board block;
    if (!m_notices.attempt([&] { block = readRange(text, document().game()); }))
        return;
    // A whole board has only one place to go, wherever the selection is.
    const bool isWhole = block.size() == document().setup().rules.size;
    const QPoint corner = isWhole ? QPoint() : selection.bounds().topLeft();
    if (m_cut && m_cut->text == text)
        return pasteCut(block, corner);
    if (block.size().area() == 1)
        return fillSelection(block[{}]);

    QRect range(corner, QSize(block.size().columns, block.size().rows));
    if (selection.ranges.size() == 1)
        range |= selection.bounds();
    const auto put = [&](Board &board) {
        board = withBlockAt(board, cellOf(corner), block); // Throws if it sticks out.
        tile(board, range, block, corner);
    };
    if (changeCells(Tr::tr("Paste"), put))
        m_selector.select({{&BoardLayer, cellOf(corner)}, {range}});
}

std::optional<Size> BoardEditor::enter(const QString &text)
{
    const Cell active = m_selector.selection().current.cell;
    Board block;
    const auto put = [&](Board &board) {
        block = readRange(text.trimmed().isEmpty() ? "." : text, document().game());
        board = withBlockAt(board, block.size() == board.size() ? Cell() : active, block);
    };
    return isOnBoard() && changeCells(Tr::tr("Set cells"), put) ? std::optional(block.size())
                                                                : std::nullopt;
}

void BoardEditor::compareWithLayer(const QString &text)
{
    const Layer *layer = m_selector.selection().current.layer;
    const QString name = toQString(layer->title());
    const Rules &rules = m_playhead.run().rules();
    const std::optional<Grid<int>> theirs = readPastedLayer(text, layer, rules);
    if (!theirs) {
        m_notices.tellError(Tr::tr("You cannot edit %1. To compare it with your program's, paste a "
                                   "whole %2 grid of numbers.")
                                .arg(name, toQString(nameOf(rules.size))));
        return;
    }

    // Every layer is complete once the wave's Count is.
    const Segment *count = m_playhead.run().find(Role::Count, m_playhead.wave());
    if (count && m_playhead.cursor().number() < count->end())
        m_playhead.seek(count->end());
    Snapshot snapshot(m_playhead.cursor());
    const std::vector<Cell> cells =
        differingCells(snapshot.game(), layer, snapshot.sheet()[layer], *theirs);
    for (const Cell cell : cells)
        snapshot.mark({layer, cell}, CellLook::Differs);
    m_display.preview(snapshot);
    if (cells.empty()) {
        m_notices.tell(
            {Notice::Kind::Success, Tr::tr("The pasted grid agrees with %1.").arg(name)});
        return;
    }
    const QString first = toQString(nameOf(rules, {layer, cells.front()}));
    m_notices.tellError(
        Tr::tr("Cells where the pasted grid differs: %1. The first is %2, where it has %3.")
            .arg(cells.size())
            .arg(first)
            .arg((*theirs)[cells.front()]));
}

} // namespace combosheet
