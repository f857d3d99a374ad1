#include "core/check/likely_cause.h"

#include "core/check/checked_board.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

namespace combosheet {

namespace {

std::vector<LikelyCause> causesWorthTrying(const CheckRequest &request, const Setup &failing)
{
    using enum LikelyCause::Kind;
    std::vector<LikelyCause> causes;
    for (const Choice<Spelling> &other : choices<Spelling>()) {
        if (other.value != request.spelling) {
            causes.push_back(
                {OtherSpelling,
                 Tr::tr("It gets this board right if the cells are written another way."),
                 "--input " + toQString(other.key), other.value});
        }
    }
    if (request.maxWaves != 1)
        causes.push_back({OneWave, Tr::tr("It gets this board right for one wave."), "--waves 1"});
    if (withoutGarbage(failing) != failing) {
        causes.push_back(
            {NoGarbage, Tr::tr("It gets this board right without garbage."), "--no-garbage"});
    }
    if (failing.rules.hiddenRows > 0) {
        const Size inSight = boardUnder(HiddenRowsUnread, failing).rules.size;
        causes.push_back({HiddenRowsCount, Tr::tr("It gets this board right if no row is hidden."),
                          "--hidden-rows 0"});
        causes.push_back({HiddenRowsUnread,
                          Tr::tr("It gets this board right if the hidden row is not sent."),
                          "--hidden-rows 0 --size " + toQString(nameOf(inSight))});
    }
    return causes;
}

CheckRequest requestUnder(const LikelyCause &cause, CheckRequest request)
{
    if (cause.kind == LikelyCause::Kind::OtherSpelling)
        request.spelling = cause.spelling;
    if (cause.kind == LikelyCause::Kind::OneWave)
        request.maxWaves = 1;
    return request;
}

} // namespace

std::optional<LikelyCause> likelyCauseOf(const CheckRequest &request, const Setup &failing,
                                         Progress &progress)
{
    const std::vector<Setup> samples = sampleBoardsToTry(request);
    const auto passesAsAsked = [&](const Setup &setup) {
        return askProgram(request, setup, progress).agrees();
    };
    std::optional<LikelyCause> best;
    std::ptrdiff_t toBeat = 0;
    for (const LikelyCause &cause : causesWorthTrying(request, failing)) {
        const CheckRequest changed = requestUnder(cause, request);
        const auto passes = [&](const Setup &setup) {
            return askProgram(changed, boardUnder(cause.kind, setup), progress).agrees();
        };
        if (!passes(failing))
            continue;
        // One board can be luck: a program that reads nothing is right wherever the answer is 0.
        if (!best)
            toBeat = std::ranges::count_if(samples, passesAsAsked) - 1;
        if (const auto passed = std::ranges::count_if(samples, passes); passed > toBeat) {
            best = cause;
            toBeat = passed;
        }
    }
    return best;
}

std::optional<LikelyCause> judgeThatSuits(const CheckRequest &request, Progress &progress)
{
    for (const OnlineJudge *judge : onlineJudges()) {
        const CheckRequest judged = underJudge(*judge, {.program = request.program});
        const auto passes = [&](const Setup &setup) {
            return askProgram(judged, setup, progress).agrees();
        };
        if (std::ranges::all_of(sampleBoardsToTry(judged), passes)) {
            return LikelyCause{
                .kind = LikelyCause::Kind::OtherJudge,
                .finding = Tr::tr("It seems to be written for %1.").arg(toQString(judge->title())),
                .options = "--judge " + toQString(judge->key),
                .judge = judge};
        }
    }
    return std::nullopt;
}

Setup boardUnder(LikelyCause::Kind kind, Setup setup)
{
    using enum LikelyCause::Kind;
    Rules &rules = setup.rules;
    if (kind == HiddenRowsUnread) {
        rules.size.rows -= rules.hiddenRows;
        if (setup.cells)
            setup.cells = resized(*setup.cells, rules.size);
    }
    if (kind == HiddenRowsUnread || kind == HiddenRowsCount)
        rules.hiddenRows = 0;
    return kind == NoGarbage ? withoutGarbage(setup) : setup;
}

} // namespace combosheet
