#include "core/formats/results/run_json.h"

#include "core/document/json_fields.h"
#include "core/engine/scorer.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

namespace combosheet {

namespace {

template<typename Range, typename Convert>
QJsonArray jsonListOf(const Range &items, Convert convert)
{
    QJsonArray list;
    for (const auto &item : items)
        list.append(convert(item));
    return list;
}

QString letterOf(Orb orb, const Game &game)
{
    return QChar::fromLatin1(game.kindOf(orb)->letter);
}

QJsonArray layerToJson(const Grid<int> &layer, bool isMask)
{
    return jsonRowsOf(layer.size(), [&](Cell cell) {
        return isMask ? static_cast<int>(isMatched(layer[cell])) : layer[cell];
    });
}

QJsonObject waveToJson(const Wave &wave, const Game &game)
{
    QJsonObject object{{"board", jsonListOf(letterRows(wave.sheet.board(), game), toQString)}};
    for (const Layer *layer : game.layers) {
        if (layer->isMask() || layer == &CountLayer)
            object[toQString(layer->key)] = layerToJson(wave.sheet[layer], layer->isMask());
    }
    object["groups"] = jsonListOf(wave.combos, [&](const Combo &combo) {
        return QJsonObject{{"color", letterOf(combo.color, game)}, {"size", combo.size}};
    });
    return object;
}

} // namespace

QJsonObject resultToJson(const Result &result, const Setup &setup)
{
    const Game &game = *setup.rules.game;
    QJsonObject object{{"combos", result.combos()},
                       {"chains", result.chains()},
                       {"erased", result.erased()},
                       {"final", jsonListOf(letterRows(result.final, game), toQString)},
                       {"stopped", result.ending == Ending::WaveLimit},
                       {"waves", jsonListOf(result.waves, [&](const Wave &wave) {
                            return waveToJson(wave, game);
                        })}};
    if (game.scorer->points) {
        object["score"] = game.scorer->points(result.waves);
        return object;
    }
    QJsonObject multipliers;
    for (const Attack &attack : game.scorer->attacks(result.waves, setup.stats))
        multipliers[letterOf(attack.color, game)] = attack.multiplier;
    object["multiplier"] = multipliers;
    return object;
}

} // namespace combosheet
