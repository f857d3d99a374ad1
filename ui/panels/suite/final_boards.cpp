#include "core/engine/board_edits.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/layer_card.h"
#include "ui/panels/suite/suite_panels.h"

#include <QBoxLayout>

namespace combosheet {

Board expectedFinalOf(const NamedBoard &board)
{
    const Rules &rules = board.setup.rules;
    return resized(finalAtSize(*board.expect.final, rules.size, *rules.game), rules.size);
}

QWidget *makeFinalBoards(Document &document, Display &display, const SuiteResults &results)
{
    auto *both = new QWidget;
    auto *expectedCard = new LayerCard;
    auto *actualCard = new LayerCard;
    expectedCard->view().setObjectName("grid-expected");
    actualCard->view().setObjectName("grid-actual");
    for (LayerCard *card : {expectedCard, actualCard}) {
        card->view().makeInert();
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    layOut(makeRow(both, 0, 8), {{expectedCard, 1}, {actualCard, 1}});

    const auto refresh = [=, &document, &display, &results] {
        const NamedBoard &board = document.board();
        both->setVisible(board.expect.final.has_value());
        if (!board.expect.final)
            return;
        const Rules &rules = board.setup.rules;
        const Board expected = expectedFinalOf(board);
        const SuiteResults::Entry *entry = results.entryOf(board.setup);
        const Board actual = entry ? entry->outcome.actual.final.value_or(expected) : expected;
        const auto show = [&](LayerCard *card, const Board &cells, const QString &title) {
            const auto snapshot = std::make_shared<Snapshot>(rules, cells);
            snapshot->showsNumbers = display.preferences().showsNumbers;
            for (const Cell cell : readingOrder(rules.size)) {
                if (actual[cell] != expected[cell])
                    snapshot->mark({&BoardLayer, cell}, CellLook::Differs);
            }
            card->display(snapshot, &BoardLayer, title);
        };
        show(expectedCard, expected, Tr::tr("Expected at the end"));
        show(actualCard, actual, Tr::tr("Actual result"));
        actualCard->setVisible(actual != expected);
    };
    QObject::connect(&display, &Display::snapshotChanged, both, refresh);
    QObject::connect(&document, &Document::changed, both, refresh);
    QObject::connect(&results, &SuiteResults::changed, both, refresh);
    // Once it has a parent, or it would open as a window.
    QMetaObject::invokeMethod(both, refresh, Qt::QueuedConnection);
    both->hide();
    return both;
}

} // namespace combosheet
