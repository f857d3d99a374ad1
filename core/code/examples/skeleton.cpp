#include "core/code/examples/skeleton.h"

#include "core/code/code_run.h"
#include "core/io/tr.h"

#include <QRegularExpression>

namespace combosheet {

static QStringList introductionTo(const Rules &rules, const CodeLanguage &language)
{
    QStringList lines =
        language.commentOf(Tr::tr("If you leave a phase empty, the built-in one runs instead."));
    if (language.skeleton.whereTheBoardIs)
        lines << language.commentOf(language.skeleton.whereTheBoardIs(rules));
    QStringList colors;
    for (const OrbKind &kind : std::span(rules.game->orbs).subspan(1))
        colors << QString::number(valueOf(kind.orb)) + '=' + toQString(kind.name());
    return lines + language.commentOf(colors.join(", "));
}

static QStringList parametersOf(const Assignment &assignment, const Game &game)
{
    // A layer whose key is no name in code cannot be a parameter, but can be returned.
    static const QRegularExpression name(R"(^\w+$)");
    QStringList parameters;
    for (const Layer *layer : game.layers) {
        if (std::ranges::count(assignment.reads, layer) > 0
            || std::ranges::count(assignment.writes, layer) > 0)
            parameters << toQString(layer->key);
    }
    return parameters.filter(name) + assignment.settings;
}

static QStringList emptyPhase(const Phase *phase, const Rules &rules, const CodeLanguage &language)
{
    const auto placeOf = [&](const Layer *layer) {
        return language.skeleton.placeOf ? language.skeleton.placeOf(layer, rules)
                                         : QString("%1 (%2)").arg(toQString(layer->key),
                                                                  toQString(rangeOf(rules, layer)));
    };
    const Assignment assignment = assignmentOf(phase, rules);
    const QString name = toQString(phase->key);
    QStringList lines = language.commentOf(name + ": " + toQString(phase->purpose()));
    for (const Layer *layer : assignment.reads)
        lines << language.commentOf(Tr::tr("Reads %1.").arg(placeOf(layer)));
    for (const Layer *layer : assignment.writes)
        lines << language.commentOf(Tr::tr("Writes %1.").arg(placeOf(layer)));
    return lines + language.commentOf(assignment.task)
           + language.skeleton.emptyProcedure(name, parametersOf(assignment, *rules.game));
}

SourceFile skeletonOf(const Rules &rules, const CodeLanguage &language)
{
    const QStringList gap(language.skeleton.blankLines, QString());
    QStringList lines = introductionTo(rules, language);
    // The deal goes last: on a typed board it is never called.
    std::vector<const Phase *> phases = replaceablePhases(*rules.game);
    std::ranges::stable_partition(phases, &Phase::isOfWave);
    for (const Phase *phase : phases)
        lines << gap << emptyPhase(phase, rules, language);
    lines << gap
          << language.commentOf(
                 Tr::tr("This is called at the start of each wave. Reset your own variables here."))
          << language.skeleton.emptyProcedure(toQString(WaveStart), {});
    if (language.skeleton.waveLoop)
        lines << gap << language.skeleton.waveLoop(rules);
    return {"mine." + language.suffixes.first().toStdString(),
            lines.join('\n').toStdString() + '\n'};
}

} // namespace combosheet
