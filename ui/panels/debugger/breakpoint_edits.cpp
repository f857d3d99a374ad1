#include "ui/panels/debugger/breakpoint_edits.h"

#include "core/io/tr.h"
#include "ui/drawing/painting/code_painter.h"
#include "ui/drawing/widgets/form_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace combosheet {
namespace {

/// Each line once, with the first phase that has it.
std::vector<std::pair<const Phase *, const Line *>> linesOf(const Setup &setup)
{
    std::vector<std::pair<const Phase *, const Line *>> lines;
    for (const Phase *phase : phasesOf(setup)) {
        for (const Line *line : scriptOf(phase, setup)) {
            if (std::ranges::none_of(lines,
                                     [&](const auto &known) { return known.second == line; }))
                lines.emplace_back(phase, line);
        }
    }
    return lines;
}

QString describePlace(const BreakpointPlace &place, const Setup &setup)
{
    if (const auto *phase = std::get_if<const Phase *>(&place))
        return Tr::tr("%1 begins").arg(toQString((*phase)->key));
    if (const auto *address = std::get_if<Address>(&place))
        return Tr::tr("%1 changes").arg(toQString(nameOf(setup.rules, *address)));
    const auto &id = std::get<Breakpoint::LineId>(place);
    for (const auto &[phase, line] : linesOf(setup)) {
        if (line->id == id)
            return toQString(phase->key) + ": " + toQString(line->code());
    }
    if (id.find(':') != std::string::npos) // A file of the user's, and a line number.
        return toQString(id);
    return Tr::tr("%1 (a line of another method)").arg(toQString(id));
}

} // namespace

const Breakpoint *breakpointAt(const Document &document, const BreakpointPlace &place)
{
    const std::vector<Breakpoint> &breakpoints = document.board().breakpoints;
    const auto found = std::ranges::find(breakpoints, place, &Breakpoint::place);
    return found == breakpoints.end() ? nullptr : &*found;
}

void toggleBreakpoint(Document &document, const BreakpointPlace &place)
{
    document.editBoard(Tr::tr("Change breakpoints"), [&](NamedBoard &board) {
        if (std::erase_if(board.breakpoints,
                          [&](const Breakpoint &breakpoint) { return breakpoint.place == place; })
            == 0)
            board.breakpoints.push_back({place});
    });
}

QString describe(const Breakpoint &breakpoint, const Setup &setup)
{
    const QString place = describePlace(breakpoint.place, setup);
    return breakpoint.condition.empty()
               ? place
               : Tr::tr("%1, if %2").arg(place, toQString(breakpoint.condition));
}

void addBreakpointActions(QMenu &menu, Playhead &playhead, const BreakpointPlace &place)
{
    menu.addAction(Tr::tr("Toggle breakpoint"),
                   [&playhead, place] { toggleBreakpoint(playhead.document(), place); });
    menu.addAction(Tr::tr("Breakpoint with a condition…"),
                   [&playhead, place, window = menu.parentWidget()->window()] {
                       const Breakpoint *existing = breakpointAt(playhead.document(), place);
                       editBreakpoint(playhead, existing ? *existing : Breakpoint{place}, window);
                   });
}

void editBreakpoint(Playhead &playhead, const Breakpoint &breakpoint, QWidget *window)
{
    Document &document = playhead.document();
    const UserSource userSource = userSourceOf(playhead.code().files());
    const Breakpoint original = breakpoint;
    const Setup setup = document.setup();
    const auto *address = std::get_if<Address>(&original.place);

    // The first choice stands for any cell, which is then named in a field of its own.
    std::vector<BreakpointPlace> places{Address()};
    for (const Phase *phase : phasesOf(setup))
        places.emplace_back(phase);
    for (const auto &[phase, line] : linesOf(setup))
        places.emplace_back(std::string(line->id));
    if (!address && std::ranges::count(places, original.place) == 0)
        places.push_back(original.place);

    FormDialog dialog(window, Tr::tr("Breakpoint"));
    QComboBox *place = dialog.add(Tr::tr("Stop when"), new QComboBox);
    for (const BreakpointPlace &each : places)
        place->addItem(place->count() == 0 ? Tr::tr("a cell changes") : describePlace(each, setup));
    QLineEdit *cell =
        dialog.add(Tr::tr("Cell"),
                   new QLineEdit(toQString(nameOf(setup.rules, address ? *address : Address()))));
    QLineEdit *condition =
        dialog.add(Tr::tr("Only if"), new QLineEdit(toQString(original.condition)));
    condition->setObjectName("condition");
    condition->setPlaceholderText("count == 2 and D13 == water");
    condition->setFocus();
    dialog.addHint(
        Tr::tr("You can leave this empty. A condition such as `combos >= 2` can compare cells, "
               "colours, the names under Variables, `wave`, `combos`, `waves`, `cleared`, `score` "
               "and `largest`. Join its parts with `and`, `or` and `not`."));
    QObject::connect(place, &QComboBox::currentIndexChanged, cell,
                     [&](int index) { dialog.setRowVisible(cell, index == 0); });
    place->setCurrentIndex(
        address ? 0 : static_cast<int>(std::ranges::find(places, original.place) - places.begin()));

    dialog.run([&] {
        Breakpoint edited{places[place->currentIndex()], condition->text().trimmed().toStdString()};
        if (place->currentIndex() == 0) {
            const std::optional<Address> named =
                addressNamed(setup.rules, cell->text().trimmed().toStdString());
            if (!named)
                fail(Tr::tr("\"%1\" is no cell of the sheet. The board is %2.")
                         .arg(cell->text(), toQString(rangeOf(setup.rules, &BoardLayer))));
            edited.place = *named;
        }
        validate(edited, setup.rules, userSource);
        document.editBoard(Tr::tr("Change breakpoints"), [&](NamedBoard &board) {
            const auto found = std::ranges::find(board.breakpoints, original);
            (found == board.breakpoints.end() ? board.breakpoints.emplace_back() : *found) = edited;
        });
    });
}

} // namespace combosheet
