#include "core/debug/comparison.h"

#include "core/engine/faults.h"

namespace combosheet {

Trial::Trial(const Phase *phase, Setup setup, const Board &board, const Methods &methods)
{
    const bool isDeal = phase->role == Role::Deal;
    setup.methods = methods;
    setup.cells = isDeal ? std::nullopt : std::optional(board);
    setup.move.clear();
    setup.rules.skyfall = Skyfall::Off;
    m_run = std::make_shared<const Run>(setup);
    m_segment = m_run->find(phase, isDeal ? 0 : 1);
    if (!m_segment)
        throw Error(
            Text::tr("This board has no combo, so the built-in %1 does not run.")(phase->key));
}

std::string Trial::outcome() const
{
    if (m_run->isUserCode(m_segment->phase))
        return faultIn(*m_run, *m_segment) ? Text::tr("wrong")() : Text::tr("right")();
    if (m_segment->phase->isOfWave() && layer() == &BoardLayer)
        return Text::tr("right")();
    const bool isWrong = mistakeIn(*m_run, *m_segment).has_value();
    if (m_run->result().ending == Ending::DealGaveUp)
        return Text::tr("gave up")();
    if (layer() == &BoardLayer)
        return isWrong ? Text::tr("wrong: leaves a combo")() : Text::tr("no combo")();
    if (layer()->isMask())
        return Text::tr("cells marked: %1")(std::ranges::count_if(values().values(), isMatched));
    const Text text =
        isWrong ? Text::tr("wrong: splits a group; groups: %1") : Text::tr("groups: %1");
    return text(std::ssize(groupsOn(values())));
}

std::vector<Cell> Trial::differencesFrom(const Trial &other) const
{
    return m_segment->phase->judge(other.values(), values()).cells;
}

} // namespace combosheet
