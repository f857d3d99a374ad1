#include "ui/drawing/web/recorder.h"

#include "core/debug/variables.h"
#include "core/engine/faults.h"
#include "core/engine/narration.h"
#include "core/engine/tally.h"
#include "core/io/tr.h"
#include "ui/drawing/web/recorded_parts.h"

#include <QJsonDocument>

#include <set>

namespace combosheet {
namespace {

constexpr StepNumber MostPageSteps = 20'000;

/// The number of a thing in a list that holds each thing once.
template<typename Key>
int numberIn(QJsonArray &list, QHash<Key, int> &numbers, const Key &key, const auto &make)
{
    if (const auto known = numbers.constFind(key); known != numbers.cend())
        return *known;
    list << make();
    return numbers[key] = static_cast<int>(list.size()) - 1;
}

QJsonValue noticeAt(const Cursor &cursor)
{
    if (const Fault *fault = faultToTellAt(cursor)) {
        return QJsonObject{{"text", toQString(fault->sentence)},
                           {"action", toQString(wayTo(*fault)())},
                           {"step", stepOf(*fault, cursor.run())}};
    }
    const std::optional<Mistake> mistake = mistakeAt(cursor.run(), cursor.number());
    return mistake ? QJsonObject{{"text", toQString(mistake->sentence)}} : QJsonValue();
}

struct PageFrames
{
    std::vector<StepNumber> steps;
    QString note;
};

PageFrames pageFramesOf(const ExportJob &job, Progress &progress)
{
    const StepNumber from = job.from.value_or(0);
    const StepNumber count = job.to.value_or(job.run->stepCount()) - from;
    const Pace asked = job.pace.value_or(Pace::Step);
    for (Pace pace = asked;; pace = pace == Pace::Step ? Pace::Group : Pace::Phase) {
        if (pace == Pace::Step && count > MostPageSteps)
            continue;
        std::vector<StepNumber> steps = job.frames(from, pace, progress);
        if (pace != Pace::Phase && std::ssize(steps) > MostPageSteps + 1)
            continue;
        if (pace == asked)
            return {std::move(steps)};
        return {std::move(steps),
                Tr::tr("The run has %1 steps, and a page holds at most %2. This one stops at %3.")
                    .arg(count)
                    .arg(MostPageSteps)
                    .arg(toQString(choiceOf(pace).summary()))};
    }
}

} // namespace

int layerNumberIn(const Game &game, const Layer *layer)
{
    return static_cast<int>(std::ranges::find(game.layers, layer) - game.layers.begin());
}

Recorder::Recorder(const ExportJob &job, Progress &progress, std::vector<StepNumber> moreSteps)
    : m_job(job), m_run(*job.run)
{
    auto [steps, note] = pageFramesOf(job, progress);
    m_note = note;
    if (job.at)
        moreSteps.push_back(*job.at);
    if (const UserPhases *own = m_run.userPhases()) {
        for (const Fault &fault : own->faults())
            moreSteps.push_back(stepOf(fault, m_run));
    }
    std::set<StepNumber> recorded(steps.begin(), steps.end());
    for (const StepNumber step : moreSteps)
        recorded.insert(std::clamp(step, steps.front(), job.to.value_or(m_run.stepCount())));

    Cursor cursor(job.run);
    for (const StepNumber step : recorded) {
        progress.report(m_steps.size(), std::ssize(recorded));
        cursor.seek(step);
        addFrame(cursor);
    }
}

QJsonObject Recorder::run() const
{
    QJsonObject recorded = outlineOf(m_run);
    recorded["name"] = m_job.board().name;
    recorded["notes"] = m_job.board().notes;
    recorded["limit"] = m_note;
    recorded["start"] = m_job.step();
    recorded["looks"] = m_looks;
    recorded["listings"] = m_listings;
    recorded["variables"] = m_variables;
    recorded["steps"] = m_steps;
    QJsonObject tracks;
    for (auto track = m_tracks.begin(); track != m_tracks.end(); ++track)
        tracks[track.key()] = *track;
    recorded["tracks"] = tracks;
    return recorded;
}

int Recorder::numberOf(const CellLook &look)
{
    return numberIn(m_looks, m_lookNumbers, look.key(),
                    [&] { return recordOf(look, m_run.game()); });
}

void Recorder::addFrame(const Cursor &cursor)
{
    const Snapshot snapshot(cursor);
    const QJsonObject now{
        {"caption", toQString(captionAt(cursor))},
        {"sentence", toQString(sentenceAt(cursor))},
        {"line", litLineAt(cursor)},
        {"variables", variablesAt(cursor)},
        {"printed", static_cast<qint64>(outputAt(cursor).size())},
        {"tally", recordOf(tallyAt(cursor).lines(m_run.game()))},
        {"guides", guidesIn(snapshot)},
        {"notice", noticeAt(cursor)},
        {"rightLayer", rightLayerAt(cursor)},
    };
    for (auto field = now.begin(); field != now.end(); ++field)
        m_tracks[field.key()] << (m_shown.value(field.key()) == *field ? false
                                                                       : QJsonValue(*field));
    m_tracks["cells"] << changedCells(snapshot);
    m_steps << cursor.number();
    m_shown = now;
}

QJsonArray Recorder::changedCells(const Snapshot &snapshot)
{
    const Size size = m_run.rules().size;
    m_shownCells.resize(m_run.game().layers.size() * size.rows * size.columns, -1);
    QJsonArray changes;
    int place = 0;
    for (const Layer *layer : m_run.game().layers) {
        for (const Cell cell : readingOrder(size)) {
            const int look = numberOf(snapshot.lookAt({layer, cell}));
            if (std::exchange(m_shownCells[place], look) != look)
                changes << place << look;
            ++place;
        }
    }
    return changes;
}

QJsonValue Recorder::rightLayerAt(const Cursor &cursor)
{
    const Fault *fault = faultToShowAt(cursor);
    if (!fault || fault->cells().empty())
        return {};
    const Layer *layer = fault->cells().front().layer;
    const Snapshot right(m_run.rules(), *fault);
    QJsonArray looks;
    for (const Cell cell : readingOrder(m_run.rules().size))
        looks << numberOf(right.lookAt({layer, cell}));
    return QJsonObject{{"layer", layerNumberIn(m_run.game(), layer)}, {"looks", looks}};
}

QJsonArray Recorder::litLineAt(const Cursor &cursor)
{
    const Phase *phase = cursor.segment().phase;
    const Line *lit = cursor.step() ? cursor.step()->line : nullptr;
    const Script script = m_run.scriptFor(phase);
    // At its end, and before it, somebody's phase is on no line of theirs. Their file stays in
    // view.
    const Line *shown = lit && lit->texts ? lit : script.empty() ? nullptr : script.front();
    for (const SourceFile &file : m_job.workbook.code) {
        if (const int line = shown && shown->texts ? file.lineOfId(shown->id) : 0) {
            return {numberIn<const void *>(m_listings, m_listingNumbers, &file,
                                           [&] { return listingOf(file); }),
                    shown == lit ? line - 1 : -1};
        }
    }
    const auto place = std::ranges::find(script, lit);
    return {numberIn<const void *>(m_listings, m_listingNumbers, phase,
                                   [&] { return listingOf(*phase, script); }),
            place == script.end() ? -1 : static_cast<int>(place - script.begin())};
}

QJsonArray Recorder::variablesAt(const Cursor &cursor)
{
    QJsonArray numbers;
    for (const QJsonObject &variable : variablesIn(cursor)) {
        numbers << numberIn(m_variables, m_variableNumbers,
                            QJsonDocument(variable).toJson(QJsonDocument::Compact),
                            [&] { return variable; });
    }
    return numbers;
}

} // namespace combosheet
