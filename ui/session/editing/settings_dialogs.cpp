#include "ui/session/editing/settings_dialogs.h"

#include "core/document/settings.h"
#include "core/engine/board_edits.h"
#include "core/io/text_decoding.h"
#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/form_dialog.h"
#include "ui/session/document/document.h"

#include <QLineEdit>
#include <QSpinBox>

namespace combosheet {

/// One setting as text, read exactly as the command line would read it.
static Setup withSetting(const Setup &setup, const QString &key, const QLineEdit &field)
{
    Settings settings;
    settings.set(key, plainForm(field.text()).remove(' '));
    return settings.appliedTo(setup);
}

bool mayResize(const Setup &setup, Size size, QWidget *window)
{
    const auto orbsOn = [](const Board &board) {
        return board.size().area() - std::ranges::count(board.values(), Orb::Empty);
    };
    const auto lost = setup.cells ? orbsOn(*setup.cells) - orbsOn(resized(*setup.cells, size)) : 0;
    return lost == 0
           || ask(window,
                  Tr::tr("The %1 board keeps the bottom left corner of this one, so it will lose "
                         "%2 of the pieces.")
                      .arg(toQString(nameOf(size)))
                      .arg(lost),
                  {Tr::tr("Resize")})
                  == 0;
}

void editRules(Document &document, QWidget *window)
{
    const Rules rules = document.setup().rules;
    const Game &game = document.game();
    FormDialog dialog(window, Tr::tr("Size and rules"));
    const auto addLimited = [&](const QString &label, int value, Limits limits) {
        QSpinBox *field = dialog.addNumber(label, value, limits.least, limits.most);
        dialog.setRowVisible(field, limits.least < limits.most);
        return field;
    };
    const QSpinBox *columns = addLimited(Tr::tr("Columns"), rules.size.columns, {1, Size::MaxSide});
    const QSpinBox *rows = addLimited(Tr::tr("Rows"), rules.size.rows, {1, Size::MaxSide});
    const QSpinBox *colors =
        addLimited(Tr::tr("Colours in the deal and refill"), rules.colors, game.colors);
    const QSpinBox *minGroup =
        addLimited(Tr::tr("Smallest group that is cleared"), rules.minGroup, game.minGroup);
    const QSpinBox *hiddenRows =
        addLimited(Tr::tr("Hidden top rows"), rules.hiddenRows, game.hiddenRows);
    dialog.addHint(
        Tr::tr("When you change the size, the bottom left corner of the board is kept."));
    dialog.run([&] {
        if (!mayResize(document.setup(), {columns->value(), rows->value()}, &dialog))
            fail(Tr::tr("Nothing has been changed."));
        document.editSetup(dialog.windowTitle(), [&](Setup &setup) {
            setup = resized(setup, {columns->value(), rows->value()});
            setup.rules.colors = colors->value();
            setup.rules.minGroup = minGroup->value();
            setup.rules.hiddenRows = hiddenRows->value();
        });
    });
}

void askForSeed(const Setup &setup, QWidget *window, const std::function<void(Seed)> &apply)
{
    FormDialog dialog(window, Tr::tr("Change seed"));
    QLineEdit *field = dialog.add(Tr::tr("Seed"), new QLineEdit(QString::number(setup.seed)));
    dialog.addHint(Tr::tr("The seed is a number from 0 to 4294967295. It decides the colours of "
                          "the deal and the refill, and gives the same ones on every computer."));
    field->selectAll();
    dialog.run([&] { apply(withSetting(setup, "seed", *field).seed); });
}

void editSeed(Document &document, QWidget *window)
{
    askForSeed(document.setup(), window, [&](Seed seed) {
        document.editSetup(Tr::tr("Change seed"), [seed](Setup &setup) { setup.seed = seed; });
    });
}

void editSkyfallQueue(Document &document, QWidget *window)
{
    QString letters;
    for (const Orb orb : document.setup().rules.queue)
        letters += document.game().kindOf(orb)->letter;
    FormDialog dialog(window, Tr::tr("Change the refill"));
    QLineEdit *field = dialog.add(Tr::tr("Colours to fall"), new QLineEdit(letters));
    dialog.addHint(
        Tr::tr("Type letters from %1. They fill the gaps from the floor up, until they run out.")
            .arg(toQString(document.game().allLetters())));
    field->selectAll();
    dialog.run([&] {
        document.editSetup(dialog.windowTitle(),
                           [&](Setup &setup) { setup = withSetting(setup, "skyfall", *field); });
    });
}

void editStats(Document &document, QWidget *window)
{
    FormDialog dialog(window, Tr::tr("Attack and recovery"));
    std::vector<const QSpinBox *> fields;
    for (const int stat : document.setup().stats) {
        const Orb orb = orbOf(static_cast<int>(fields.size()) + 1);
        const QString label =
            fields.size() + 1 == Stats().size()
                ? Tr::tr("Recovery")
                : Tr::tr("Attack: %1").arg(toQString(document.game().kindOf(orb)->name()));
        fields.push_back(dialog.addNumber(label, stat, 0, MaxStat));
    }
    dialog.run([&] {
        document.editBoard(dialog.windowTitle(), [&](NamedBoard &board) {
            std::ranges::transform(fields, board.setup.stats.begin(), &QSpinBox::value);
        });
    });
}

} // namespace combosheet
