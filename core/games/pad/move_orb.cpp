// The player's move: one orb is dragged along a path, and trades places with each that it meets.
#include "core/games/pad/pad.h"

namespace combosheet {
namespace {

constexpr Line PickUp{"move.pick", 0, Text::tr("pick up the path's first orb"),
                      Text::tr("The player picks up the %2 orb at %1.")};
constexpr Line Swap{
    "move.swap", 0, Text::tr("swap with each next cell in turn"),
    Text::tr("The held orb moves to %1, and the %3 one that was there goes back to %2.")};

void moveOrb(State &state, Tracer &trace)
{
    const std::vector<Cell> &path = state.setup->move;
    const Orb held = trace.readOrb(path.front());
    trace.set(Variable::Held, held);
    trace.push(Trail, path.front());
    trace.step(PickUp, path.front(), held);

    for (std::size_t next = 1; next < path.size(); ++next) {
        const Cell from = path[next - 1];
        const Cell to = path[next];
        const Orb displaced = trace.readOrb(to);
        trace.writeOrb(from, displaced);
        trace.writeOrb(to, held);
        trace.showMove(to, from);
        trace.showMove(from, to);
        trace.push(Trail, to);
        trace.step(Swap, to, from, displaced);
    }
}

std::string summary(const Run &run, const Segment &)
{
    return Text::tr("The held orb went from %1 to %2, swapping with each orb on its way.")(
        nameOf(run.setup().move.front()), nameOf(run.setup().move.back()));
}

} // namespace

const MoveKind Drag{
    .title = Text::tr("Move orb"),
    .howTo = Text::tr("Drag an orb and let go. With the keyboard, press Enter, move with the "
                      "arrows, and press Enter again."),
};

const Phase MoveOrb{
    .key = "Move",
    .purpose = Text::tr("drag an orb"),
    .role = Role::Move,
    .run = moveOrb,
    .script =
        [](const Setup &) {
            return Script{&PickUp, &Swap};
        },
    .list = &Trail,
    .summary = summary,
};

} // namespace combosheet
