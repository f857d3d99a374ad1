#include "core/formats/cell_names.h"

#include "core/formats/tr.h"

#include <QHash>

#include <algorithm>

namespace combosheet {

namespace {

using OrbNames = QHash<QString, Orb>;

OrbNames namesIn(const Game &game)
{
    // Both games' orbs also go by their colours.
    OrbNames names{{"red", Orb::Red},       {"赤", Orb::Red},    {"blue", Orb::Blue},
                   {"青", Orb::Blue},       {"緑", Orb::Green},  {"green", Orb::Green},
                   {"yellow", Orb::Yellow}, {"黄", Orb::Yellow}, {"purple", Orb::Purple},
                   {"紫", Orb::Purple},     {"pink", Orb::Pink}, {"heart", Orb::Pink},
                   {"お邪魔", Orb::Jammer}};
    names.removeIf([&](OrbNames::iterator name) { return !game.kindOf(name.value()); });
    for (const OrbKind &kind : game.orbs) {
        names[QString(kind.name.english()).toLower()] = kind.orb;
        names[toQString(kind.japanese)] = kind.orb;
    }
    return names;
}

} // namespace

std::optional<int> numberSpelled(const QString &cell)
{
    QStringView whole(cell);
    const qsizetype point = std::max(cell.indexOf('.'), cell.indexOf(','));
    if (point > 0 && cell.count('0') - whole.first(point).count('0') == cell.size() - point - 1)
        whole = whole.first(point);
    if (whole.isEmpty() || whole[0] < '0' || whole[0] > '9')
        return std::nullopt;
    const int digit = whole[0].digitValue();
    if (whole.size() == 1)
        return digit;
    if (whole.size() == 2 && digit > 0 && whole[1] == '0')
        return digit * MatchFactor;
    return std::nullopt;
}

std::optional<Orb> orbSpelled(const QString &cell, const Game &game)
{
    static const OrbNames padNames = namesIn(gameOf(GameId::Pad));
    static const OrbNames puyoNames = namesIn(gameOf(GameId::Puyo));
    if (cell.isEmpty())
        return Orb::Empty;
    if (cell.size() == 1 && cell[0].unicode() < 0x80)
        return game.orbFor(cell[0].toLatin1());
    if (const std::optional<int> number = numberSpelled(cell))
        return game.kindOf(orbOf(*number)) ? std::optional(orbOf(*number)) : std::nullopt;
    const OrbNames &names = game.id == GameId::Pad ? padNames : puyoNames;
    const auto found = names.find(cell.toLower());
    return found == names.end() ? std::nullopt : std::optional(*found);
}

bool spellsAnOrb(const QString &cell)
{
    return std::ranges::any_of(choices<GameId>(), [&](const Choice<GameId> &game) {
        return orbSpelled(cell, gameOf(game.value)).has_value();
    });
}

} // namespace combosheet
