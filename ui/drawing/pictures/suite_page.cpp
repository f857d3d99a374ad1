#include "core/document/settings.h"
#include "core/formats/results/board_report.h"
#include "core/io/tr.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/pictures/picture_formats.h"

#include <QPainter>

namespace combosheet {
namespace {

struct TitledBoard
{
    QString title;
    Snapshot snapshot;
};

/// Takes one line off the top of the room. What does not fit ends in "...".
void takeLine(QPainter &painter, QRect &room, const QString &text, int size, bool isBold = false,
              const QColor &color = Qt::black)
{
    painter.setFont(textFont(size, isBold));
    painter.setPen(color);
    constexpr int MoreThanFits = 500;
    const QString line = text.simplified().left(MoreThanFits);
    painter.drawText(room, Qt::AlignLeft,
                     painter.fontMetrics().elidedText(line, Qt::ElideRight, room.width()));
    room.setTop(room.top() + size * 3 / 2);
}

Snapshot withWrongCellsMarked(const Rules &rules, const Board &board,
                              const std::optional<Board> &other)
{
    Snapshot snapshot(rules, board);
    for (const Cell cell : readingOrder(board.size())) {
        if (other && other->size() == board.size() && (*other)[cell] != board[cell])
            snapshot.mark({&BoardLayer, cell}, CellLook::Wrong);
    }
    return snapshot;
}

Snapshot withCombosMarked(const Rules &rules, const Wave &wave)
{
    Snapshot snapshot(rules, wave.sheet);
    for (const Cell cell : readingOrder(rules.size)) {
        if (wave.sheet[{&CountLayer, cell}] != 0)
            snapshot.mark({&BoardLayer, cell}, CellLook::Written);
    }
    return snapshot;
}

std::vector<TitledBoard> boardsToShow(const NamedBoard &board, const Result &result)
{
    constexpr int MostWaves = 5;
    const Rules &rules = board.setup.rules;
    std::vector<TitledBoard> shown{{Tr::tr("Start"), Snapshot(rules, result.start)}};
    shown.back().snapshot.movePath = board.setup.move;
    for (int wave = 0; wave < std::min(result.chains(), MostWaves); ++wave)
        shown.push_back({Tr::tr("Wave %1 of %2").arg(wave + 1).arg(result.chains()),
                         withCombosMarked(rules, result.waves[wave])});

    std::optional<Board> expected = board.expect.final;
    if (expected)
        expected = finalAtSize(*expected, rules.size, *rules.game);
    shown.push_back({Tr::tr("Final board"), withWrongCellsMarked(rules, result.final, expected)});
    const auto isOfGame = [&](Orb orb) { return rules.game->kindOf(orb) != nullptr; };
    if (expected && expected != result.final && expected->size() == rules.size
        && std::ranges::all_of(expected->values(), isOfGame))
        shown.push_back({Tr::tr("Expected final board"), Snapshot(rules, *expected)});
    return shown;
}

void paintBoards(QPainter &painter, const QRect &area, const std::vector<TitledBoard> &boards)
{
    constexpr int TitleSize = 16;
    constexpr int Gap = 16;
    constexpr int TitleAndGap = TitleSize * 3 / 2 + Gap;
    const Size size = boards.front().snapshot.rules().size;
    const int count = static_cast<int>(boards.size());
    const auto gridFor = [&](int columns, int rows) {
        return GridMetrics::fitting(
            {area.width() / columns - Gap, area.height() / rows - TitleAndGap}, size, 1);
    };
    const int columns = bestColumnCount(count, gridFor);
    const GridMetrics metrics = gridFor(columns, rowsFor(count, columns));
    const QSize place(area.width() / columns, metrics.sizeOf(size).height() + TitleAndGap);
    for (int index = 0; index < count; ++index) {
        QRect room(area.topLeft()
                       + QPoint(index % columns * place.width(), index / columns * place.height()),
                   place);
        takeLine(painter, room, boards[index].title, TitleSize, true);
        painter.save();
        painter.translate(room.topLeft());
        paintGrid(painter, boards[index].snapshot, &BoardLayer, metrics, themeOf(ThemeId::Light));
        painter.restore();
    }
}

} // namespace

void paintSuitePage(QPainter &painter, QSize page, const NamedBoard &board, Progress &progress)
{
    constexpr int Margin = 36;
    constexpr int TextSize = 17;
    const BoardReport report(board, progress);
    QRect room = QRect(QPoint(), page).marginsRemoved(QMargins() + Margin);
    takeLine(painter, room, board.name, 28, true);
    takeLine(painter, room, settingsLine(board.setup).section(' ', 2), 14, false, Qt::darkGray);
    if (!board.notes.isEmpty())
        takeLine(painter, room, board.notes, TextSize);
    takeLine(painter, room, Tr::tr("Result: %1").arg(numbersOf(report.actual)), TextSize);
    if (const QString numbers = numbersOf(board.expect); !numbers.isEmpty())
        takeLine(painter, room, Tr::tr("Expected: %1").arg(numbers), TextSize);
    takeLine(painter, room, report.verdict, TextSize, true,
             report.differs ? Qt::darkRed : Qt::black);
    paintBoards(painter, room.adjusted(0, TextSize, 0, 0), boardsToShow(board, report.result));
}

} // namespace combosheet
