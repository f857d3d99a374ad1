// "How many combos?" may mean those of this wave, those so far or those of the whole run. Its words
// cannot tell us which, so an answer is only doubted if it fits none of them. A doubt is a warning
// to the author, and never keeps a lesson from being played.

#include "core/engine/scorer.h"
#include "core/io/tr.h"
#include "core/teaching/lesson_facts.h"

#include <QRegularExpression>

#include <set>

namespace combosheet {
namespace {

struct AskedTotal
{
    const char *words; ///< A pattern, in English and in Japanese.
    long long (*of)(const Totals &);
    Text sentence; ///< %1 is the whole run's, and %2 that of wave %3.
};

constexpr AskedTotal AskedTotals[] = {
    {R"((how many|number of|count the)( more| new| separate)? combos|^\W*combos\W*$|何コンボ|コンボ数|コンボは(何|いくつ)|いくつのコンボ)",
     [](const Totals &totals) -> long long { return totals.combos; },
     Text::tr("This board gives %1 combos in all, and %2 in wave %3.")},
    {R"((how many|number of)( more)? (waves|chains)|何(連鎖|ウェーブ)|(連鎖|ウェーブ)数)",
     [](const Totals &totals) -> long long { return totals.chains; },
     Text::tr("This board has %1 waves that clear something.")},
    {R"((how many|number of) (orbs|cells|puyos?|pieces)\b.*\b(clear|vanish|erase|disappear)|(何個|いくつ).*消)",
     [](const Totals &totals) -> long long { return totals.erased; },
     Text::tr("This board clears %1 cells in all, and %2 in wave %3.")},
    {R"(what\b.*\bscore|how many points|何点|得点は)",
     [](const Totals &totals) { return totals.score; },
     Text::tr("This board scores %1 in all, and %2 in wave %3.")}};

/// A choice counts if its words are a number.
std::optional<long long> numberAnswering(const LessonQuestion &question)
{
    if (question.kind == LessonQuestion::Kind::Number)
        return question.answer;
    bool isNumber = false;
    const long long number =
        plainAnswer(question.choices[question.answer - 1].in("en")).toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

QString doubtAboutAnswer(const LessonPage &page, const Run &run)
{
    const std::optional<long long> answer = page.question && !page.question->isVerified
                                                ? numberAnswering(*page.question)
                                                : std::nullopt;
    if (!answer)
        return {};
    const QString words = page.question->text.byLanguage.values().join(' ');
    const auto *asked = std::ranges::find_if(AskedTotals, [&](const AskedTotal &total) {
        return words.contains(
            QRegularExpression(total.words, QRegularExpression::CaseInsensitiveOption));
    });
    if (asked == std::end(AskedTotals))
        return {};

    const std::span<const Wave> waves = run.result().waves;
    const auto upTo = [&](int wave) {
        return asked->of(
            totalsOf(waves.first(std::min<std::size_t>(wave, waves.size())), run.rules()));
    };
    const int here = std::max(1, run.segmentOf(page.step).wave);
    const int counted = static_cast<int>(run.wavesCountedBy(page.step).size());
    const long long whole = upTo(run.lastWave());
    std::set<long long> meanings{whole, whole - upTo(counted)};
    // The words may name any wave. Otherwise they speak of this one, or of the next once it is
    // counted.
    const bool namesWave =
        words.contains(QRegularExpression(R"(\d|first|second|third|last|最初|最後)"));
    for (int wave = namesWave ? 1 : here; wave <= (namesWave ? run.lastWave() : counted + 1);
         ++wave)
        meanings.insert({upTo(wave), upTo(wave) - upTo(wave - 1)});
    if (meanings.contains(*answer))
        return {};
    return Tr::tr("Is %1 really the answer?").arg(*answer) + ' '
           + toQString(asked->sentence(whole, upTo(here) - upTo(here - 1), here));
}

} // namespace combosheet
