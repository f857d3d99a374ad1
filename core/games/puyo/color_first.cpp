// Color_First fills the lower half of the field, with no group that would vanish.
#include "core/games/common/dealing.h"
#include "core/games/puyo/puyo.h"

namespace combosheet {
namespace {

constexpr Line WouldVanish{"deal.vanish", 2, Text::tr("if its group would vanish:"),
                           Text::tr("%1 is in a %2 group of at least %3, which would vanish."),
                           Text::tr("The size of the %2 group at %1 is only %3, so it stays.")};

void deal(State &state, Tracer &trace)
{
    const Rules &rules = state.rules();
    Dealer dealer(state, trace, rules.size.rows - rules.size.rows / 2);
    dealer.fillAndScanUntilClean([&](Cell cell, Orb color) {
        const int members =
            membersUpTo(rules.minGroup, cell, color, [&](Cell at) { return trace.readOrb(at); });
        trace.set(Variable::Members, members);
        if (trace.test(WouldVanish, members >= rules.minGroup, cell, color, members))
            dealer.redrawAndFlag(cell);
    });
}

const std::vector<Method> Deals{{"flag", FlagSummary, deal, [](const Setup &) {
                                     return Dealer::scriptUntilClean(WouldVanish);
                                 }}};

} // namespace

const Phase PuyoColorFirst = dealPhase(Deals);

} // namespace combosheet
