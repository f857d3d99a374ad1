#include "core/engine/board_edits.h"
#include "core/io/tr.h"
#include "ui/drawing/widgets/form_dialog.h"
#include "ui/panels/grid/orb_palette.h"
#include "ui/panels/grid_editing/grid_editing.h"

#include <QComboBox>

namespace combosheet {

static QComboBox *addColorField(FormDialog &dialog, const QString &label, const Game &game,
                                Orb chosen)
{
    QComboBox *field = dialog.add(label, new QComboBox);
    for (const OrbKind &kind : game.orbs)
        field->addItem(iconOf(kind.orb, game), toQString(kind.name()));
    field->setCurrentText(toQString(game.kindOf(chosen)->name()));
    return field;
}

void replaceColor(BoardEditor &editor, Orb usual, Notices &notices, QWidget *window)
{
    const Game &game = editor.document().game();
    FormDialog dialog(window, Tr::tr("Replace a colour"));
    const QComboBox *from = addColorField(dialog, Tr::tr("This colour"), game, usual);
    const QComboBox *to = addColorField(dialog, Tr::tr("With this one"), game, Orb::Blue);
    dialog.addHint(Tr::tr(
        "This changes the selected range. If you have selected none, it changes the whole board."));
    if (dialog.run([] {})) {
        const int count =
            editor.replace(game.orbs[from->currentIndex()].orb, game.orbs[to->currentIndex()].orb);
        if (notices.notice().text.isEmpty())
            notices.tell({.text = Tr::tr("Cells replaced: %1.").arg(count)});
    }
}

void swapColors(BoardEditor &editor, QWidget *window)
{
    const Game &game = editor.document().game();
    FormDialog dialog(window, Tr::tr("Swap two colours"));
    const QComboBox *first = addColorField(dialog, Tr::tr("This colour"), game, Orb::Red);
    const QComboBox *second = addColorField(dialog, Tr::tr("With this one"), game, Orb::Blue);
    if (dialog.run([] {})) {
        editor.changeCells(dialog.windowTitle(), [&](Board &board) {
            board = withColorsSwapped(board, game.orbs[first->currentIndex()].orb,
                                      game.orbs[second->currentIndex()].orb);
        });
    }
}

} // namespace combosheet
