#include "ui/drawing/pictures/worksheet.h"

#include "core/io/parsing.h"
#include "core/io/tr.h"
#include "ui/drawing/painting/cell_painter.h"
#include "ui/drawing/painting/grid_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace combosheet {
namespace {

// In hundredths of an inch.
constexpr QSize PrintedArea(730, 1070);
constexpr int PageHeadingHeight = 124;
constexpr char FallKey[] = "fall";
constexpr int GridTitleHeight = 20;
constexpr int GridGap = 12;

void printText(QPainter &painter, const QRect &rect, const QString &text, int size, bool isBold,
               Qt::Alignment alignment = Qt::AlignLeft)
{
    painter.setFont(textFont(size, isBold));
    painter.setPen(Qt::black);
    painter.drawText(rect, int(alignment) | Qt::TextWordWrap, text);
}

struct Exercise
{
    QString title;
    Setup setup;
    std::vector<const Layer *> layers; ///< To fill in. The board stands for the fall.
};

std::vector<const Layer *> layersAsked(const QStringList &keys, const Game &game)
{
    std::vector<const Layer *> layers;
    for (const Layer *layer : std::span(game.layers).subspan(1)) {
        if (keys.isEmpty() || keys.contains(toQString(layer->key)))
            layers.push_back(layer);
    }
    if (keys.isEmpty() || keys.contains(FallKey))
        layers.push_back(&BoardLayer);
    return layers;
}

std::vector<Exercise> exercisesOf(const WorksheetPlan &worksheet, Progress &progress)
{
    const bool isUserCode = !worksheet.userBoards.empty();
    if (std::ssize(worksheet.userBoards) > MostWorksheetBoards)
        fail(Tr::tr("A worksheet holds at most %1 boards.").arg(MostWorksheetBoards));
    std::vector<Exercise> exercises;
    for (int index = 0; index < (isUserCode ? std::ssize(worksheet.userBoards) : worksheet.count);
         ++index) {
        progress.check();
        Setup setup = isUserCode ? worksheet.userBoards[index].setup : worksheet.like;
        if (isUserCode)
            setup.cells = startingBoard(setup);
        setup.methods = {}; // The key must be right whatever method is on screen.
        setup.move.clear();
        setup.rules.skyfall = Skyfall::Off;
        setup.rules.queue.clear();
        if (!isUserCode)
            setup =
                practiceSetup(setup, setup.seed + static_cast<Seed>(index), worksheet.difficulty);
        const Game &game = *setup.rules.game;
        for (const QString &key : worksheet.asked) {
            if (!worksheetGridsOf(game).contains(key))
                failChoice("--layers", key, worksheetGridsOf(game).join(", "));
        }
        const QString name = isUserCode ? worksheet.userBoards[index].name.simplified()
                                        : Tr::tr("Seed %1").arg(setup.seed);
        exercises.push_back(
            {QString("%1. ").arg(index + 1) + name, setup, layersAsked(worksheet.asked, game)});
    }
    return exercises;
}

QString taskOf(const Layer *layer, const Rules &rules)
{
    if (layer == &BoardLayer)
        return Tr::tr(
            "Last, draw the board after those groups are cleared and the rest has fallen.");
    const QString title = toQString(layer->title());
    if (layer->isMask())
        return Tr::tr("%1 (%2): write each matched piece's value times 10.")
            .arg(title, toQString(writerOf(*rules.game, layer)->purpose()));
    if (layer == &CountLayer)
        return Tr::tr("%1: number the groups of %2 or more, from the bottom left.")
                   .arg(title)
                   .arg(rules.minGroup)
               + (rules.game->joinsAtCorners
                      ? ' ' + Tr::tr("Cells that touch at a corner join too.")
                      : "");
    return layer->holds == Layer::Holds::Sizes
               ? Tr::tr("%1: write the size of each cell's group.").arg(title)
               : Tr::tr("%1: give each group of one colour a number.").arg(title);
}

void printLegend(QPainter &painter, const Game &game, int top)
{
    constexpr int Side = 20;
    const int width = PrintedArea.width() / static_cast<int>(game.orbs.size() - 1);
    for (int left = 0; const OrbKind &kind : std::span(game.orbs).subspan(1)) {
        paintFace(painter, QRect(left, top, Side, Side), orbLook(kind.orb, game),
                  themeOf(ThemeId::HighContrast));
        printText(painter, QRect(left + Side + 2, top, width - Side, Side),
                  QString("%1 %2").arg(valueOf(kind.orb)).arg(toQString(kind.name())), 11, false,
                  Qt::AlignVCenter);
        left += width;
    }
}

void printHeading(QPainter &painter, const Exercise &first, bool isKey)
{
    const Rules &rules = first.setup.rules;
    const QRect top(0, 0, PrintedArea.width(), PageHeadingHeight);
    const QString game = toQString(rules.game->title());
    printText(painter, top,
              isKey ? Tr::tr("%1: answer key").arg(game) : Tr::tr("%1: worksheet").arg(game), 20,
              true);
    if (isKey)
        return;
    printText(painter, top.adjusted(0, 8, 0, 0), Tr::tr("Name: ______________________"), 12, false,
              Qt::AlignRight);
    QStringList tasks;
    for (const Layer *layer : first.layers)
        tasks << taskOf(layer, rules);
    printText(painter, top.adjusted(0, 32, 0, 0), tasks.join(' '), 11, false);
    printLegend(painter, *rules.game, PageHeadingHeight - 30);
}

/// A mask's other cells were not asked for.
Sheet answersTo(const Setup &setup)
{
    Sheet sheet = firstWaveSheet(setup);
    for (const Layer *layer : setup.rules.game->layers) {
        for (const Cell cell : readingOrder(sheet.size())) {
            if (layer->isMask() && !isMatched(sheet[{layer, cell}]))
                sheet.set({layer, cell}, 0);
        }
    }
    return sheet;
}

void printExercise(QPainter &painter, const QRect &area, const Exercise &exercise, bool isKey)
{
    const Setup &setup = exercise.setup;
    const Rules &rules = setup.rules;
    // Under gravity the first wave starts once all has landed.
    const Snapshot layers =
        isKey ? Snapshot(rules, answersTo(setup)) : Snapshot(rules, firstWaveSheet(setup).board());
    const Snapshot fallen(rules, isKey ? resolve(setup, 1).final : Board(rules.size));
    const int count = static_cast<int>(exercise.layers.size()) + 1;

    const auto gridFor = [&](int columns, int rows) {
        const QSize room((area.width() + GridGap) / columns - GridGap,
                         area.height() / rows - GridTitleHeight - GridGap);
        return GridMetrics::fitting(room, rules.size, 0.85);
    };
    const int columns = bestColumnCount(count, gridFor);
    const GridMetrics metrics = gridFor(columns, rowsFor(count, columns));
    const int columnWidth = (area.width() + GridGap) / columns;

    // High contrast survives a photocopier.
    const Theme &theme = themeOf(ThemeId::HighContrast);
    const int rowHeight = metrics.sizeOf(rules.size).height() + GridTitleHeight + GridGap;
    for (int index = 0; index < count; ++index) {
        const Layer *layer = index == 0 ? &BoardLayer : exercise.layers[index - 1];
        const bool isFallen = index > 0 && layer == &BoardLayer;
        const QString title =
            index == 0 ? QFontMetrics(textFont(12, true))
                             .elidedText(exercise.title, Qt::ElideRight, columnWidth - GridGap)
            : isFallen ? Tr::tr("After the fall")
                       : toQString(layer->title());
        painter.save();
        painter.translate(area.topLeft()
                          + QPoint(index % columns * columnWidth, index / columns * rowHeight));
        printText(painter, QRect(0, 0, columnWidth, GridTitleHeight), title, 12, index == 0);
        painter.translate(0, GridTitleHeight);
        paintGrid(painter, isFallen ? fallen : layers, layer, metrics, theme);
        painter.restore();
    }
}

} // namespace

QStringList worksheetGridsOf(const Game &game)
{
    QStringList keys;
    for (const Layer *layer : std::span(game.layers).subspan(1))
        keys << toQString(layer->key);
    return keys << FallKey;
}

QByteArray worksheetPdf(const WorksheetPlan &worksheet, WorksheetPlan::Part part,
                        Progress &progress)
{
    const std::vector<Exercise> exercises = exercisesOf(worksheet, progress);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("ComboSheet");
    writer.setResolution(100);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins(QMarginsF() + 0.48, QPageLayout::Inch);

    QPainter painter(&writer);
    bool hasPrinted = false;
    for (const bool isKey : {false, true}) {
        if (part == (isKey ? WorksheetPlan::Part::Tasks : WorksheetPlan::Part::Key))
            continue;
        const Rules *rulesOfPage = nullptr; // While it has room for another.
        for (long long done = 0; const Exercise &exercise : exercises) {
            progress.report(done++, std::ssize(exercises));
            const Rules &rules = exercise.setup.rules;
            const int boardsOnPage = rules.size.area() > 100 ? 1 : 2;
            const bool isSecond = rulesOfPage && *rulesOfPage == rules;
            rulesOfPage = isSecond || boardsOnPage == 1 ? nullptr : &rules;
            if (!isSecond && std::exchange(hasPrinted, true))
                writer.newPage();
            if (!isSecond)
                printHeading(painter, exercise, isKey);
            const int height = (PrintedArea.height() - PageHeadingHeight) / boardsOnPage;
            printExercise(
                painter,
                {0, PageHeadingHeight + (isSecond ? height : 0), PrintedArea.width(), height},
                exercise, isKey);
        }
    }
    painter.end();
    return buffer.data();
}

} // namespace combosheet
