#include "core/engine/tally.h"

#include "core/engine/narration.h"

namespace combosheet {

std::string Tally::Row::text(const Game &game) const
{
    return title + ": " + listOf(combos, game) + (combos.empty() || aside.empty() ? "" : " → ")
           + aside;
}

std::vector<std::string> Tally::lines(const Game &game) const
{
    std::vector<std::string> lines;
    for (const Row &row : rows) {
        if (!row.combos.empty() || !row.aside.empty())
            lines.push_back(row.text(game));
    }
    lines.push_back(report.total);
    for (const ScoreReport::Item &item : report.items)
        lines.push_back(item.explanation);
    return lines;
}

Tally tallyAt(const Cursor &cursor)
{
    const Run &run = cursor.run();
    const std::span<const Wave> counted = run.wavesCountedBy(cursor.number());
    const bool isAllCleared = std::ssize(counted) == run.result().chains()
                              && cursor.sheet().board() == run.result().final;
    Tally tally{run.game().scorer->report(
        run.setup(), counted, isAllCleared ? std::optional(run.result().final) : std::nullopt)};
    tally.combos = countsOf(counted).combos;

    for (int index = 0; index < run.lastWave(); ++index) {
        Tally::Row row{run.game().wording(Text::tr("wave %1"), Text::tr("chain %1"))(index + 1)};
        if (index < std::ssize(counted)) {
            row.combos = counted[index].combos;
            row.aside = tally.report.formulas.empty() ? "" : tally.report.formulas[index];
        } else if (cursor.atEnd()) {
            row.aside = Text::tr("nothing to clear")();
        } else if (index + 1 == cursor.segment().wave
                   && cursor.segment().phase->role == Role::Count) {
            row.combos = combosOn(cursor.sheet());
            row.aside = Text::tr("counting…")();
        }
        tally.rows.push_back(row);
    }
    return tally;
}

} // namespace combosheet
