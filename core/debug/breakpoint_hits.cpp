#include "core/debug/breakpoint.h"

#include "core/debug/step_facts.h"

namespace combosheet {

namespace {

/// A breakpoint that fits the rules, with its condition parsed.
class Trap
{
public:
    Trap(const Breakpoint &breakpoint, const Rules &rules, const UserSource &userSource)
        : m_place(breakpoint.place)
    {
        const auto *address = std::get_if<Address>(&m_place);
        if (address && !(rules.game->has(address->layer) && rules.size.contains(address->cell)))
            throw Error(Text::tr("The breakpoint's cell is not on this sheet.")());
        if (breakpoint.condition.find_first_not_of(" \t") != std::string::npos)
            m_condition.emplace(breakpoint.condition, rules, Condition::Scope::Breakpoint,
                                userSource);
    }

    bool isAt(StepNumber number, const Segment &segment, const Step &step) const
    {
        if (const auto *phase = std::get_if<const Phase *>(&m_place))
            return segment.phase->key == (*phase)->key && number == segment.begin + 1;
        if (const auto *lineId = std::get_if<Breakpoint::LineId>(&m_place))
            return step.line && step.line->id == *lineId;
        return std::ranges::any_of(step.writes, [this](const CellWrite &write) {
            return write.address == std::get<Address>(m_place) && write.before != write.after;
        });
    }
    bool allows(const Facts &facts) const { return !m_condition || m_condition->holds(facts); }

private:
    decltype(Breakpoint::place) m_place;
    std::optional<Condition> m_condition;
};

} // namespace

void validate(const Breakpoint &breakpoint, const Rules &rules, const UserSource &userSource)
{
    [[maybe_unused]] const Trap trap(breakpoint, rules, userSource);
}

std::vector<StepNumber> hitsOf(const Run &run, const std::vector<Breakpoint> &breakpoints,
                               Progress &progress)
{
    const UserSource userSource = run.userPhases() ? run.userPhases()->source() : UserSource();
    std::vector<Trap> traps;
    for (const Breakpoint &breakpoint : breakpoints) {
        try {
            if (breakpoint.isEnabled)
                traps.emplace_back(breakpoint, run.rules(), userSource);
        } catch (const Error &) {
            // It was set under other rules or for other code, and will fire again when they come
            // back.
        }
    }
    if (traps.empty())
        return {};

    std::vector<StepNumber> hits;
    StepFacts moment(run);
    const auto visit = [&](StepNumber number, const Segment &segment, const Step &step,
                           const Sheet &sheet) {
        moment.moveTo(number, segment, &step, sheet);
        const auto fires = [&](const Trap &trap) {
            return trap.isAt(number, segment, step) && trap.allows(moment);
        };
        if (std::ranges::any_of(traps, fires))
            hits.push_back(number);
    };
    run.replay(0, run.stepCount(), visit, progress);
    return hits;
}

} // namespace combosheet
