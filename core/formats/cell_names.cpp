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
    // With a leading zero or a bare point, as in "01" or "1.", it is several cells.
    const auto isDigit = [](QChar character) { return character >= '0' && character <= '9'; };
    if (cell.isEmpty() || !isDigit(cell.front()) || !isDigit(cell.back())
        || (cell.size() > 1 && cell[0] == '0' && isDigit(cell[1])))
        return std::nullopt;
    if (cell.size() == 1)
        return cell[0].digitValue();
    bool isNumber = false;
    const double number = QString(cell).replace(',', '.').toDouble(&isNumber);
    for (int value = 0; isNumber && value <= valueOf(Orb::Mortal); ++value) {
        if (number == value || number == value * MatchFactor)
            return static_cast<int>(number);
    }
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
