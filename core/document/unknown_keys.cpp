#include "core/document/unknown_keys.h"

#include "core/io/parsing.h"
#include "core/io/tr.h"

#include <algorithm>
#include <numeric>

namespace combosheet {

/// How many letters must be added, dropped or changed to make one word of the other.
static int editDistance(const QString &from, const QString &to)
{
    std::vector<int> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : from) {
        int diagonal = costs[0]++;
        for (int at = 1; at <= to.size(); ++at) {
            const int changed = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = costs[at];
            costs[at] = std::min({changed, costs[at] + 1, costs[at - 1] + 1});
        }
    }
    return costs.back();
}

QJsonObject UnknownKeys::in(QJsonObject object, const QStringList &known)
{
    constexpr int MostNotes = 10;
    for (const QString &key : known)
        object.remove(key);
    for (const QString &key : object.keys()) {
        if (noteByKey.contains(key) || noteByKey.size() == MostNotes)
            continue;
        const QString shown = excerptOf(key);
        const QString nearest = std::ranges::min(
            known, {}, [&](const QString &each) { return editDistance(shown.toLower(), each); });
        noteByKey[key] = Tr::tr("The key \"%1\" in %2 is unknown, and has no effect. The nearest "
                                "known key is \"%3\".")
                             .arg(shown, place, nearest);
    }
    return object;
}

} // namespace combosheet
