#include "core/debug/condition.h"
#include "core/engine/engine.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/boards.h"

namespace combosheet::test {

class FirstWaveFacts : public Facts
{
public:
    explicit FirstWaveFacts(const Setup &setup) : rules(setup.rules), m_sheet(firstWaveSheet(setup))
    {
    }

    Totals totals() const override { return {}; }
    bool isGroupedWrongly() const override { return false; }
    int swaps() const override { return 1; }
    const Sheet &sheet() const override { return m_sheet; }

    Rules rules;

private:
    Sheet m_sheet;
};

/// Any condition that is accepted can be evaluated.
void fuzzWith(const QByteArray &input)
{
    static const FirstWaveFacts games[] = {FirstWaveFacts(padSetup()), FirstWaveFacts(puyoSetup()),
                                           FirstWaveFacts(Setup::defaults(Diagonals))};
    for (const FirstWaveFacts &facts : games) {
        for (const auto scope :
             {Condition::Scope::Find, Condition::Scope::Breakpoint, Condition::Scope::Watch}) {
            const auto parse = [&] { return Condition(input.toStdString(), facts.rules, scope); };
            if (const auto condition = unlessRefused(parse)) {
                require(condition->distance(facts) >= 0);
                unlessRefused([&] { return condition->shownValue(facts); });
            }
        }
    }
}

} // namespace combosheet::test
