#include "core/formats/text/alphabet.h"

#include "core/io/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

namespace {

std::optional<Orb> orbNamed(const std::string &name, const Game &game)
{
    const auto found =
        std::ranges::find_if(game.orbs, [&](const OrbKind &kind) { return kind.isCalled(name); });
    return found == game.orbs.end() ? std::nullopt : std::optional(found->orb);
}

/// The Japanese names of more than one character.
QStringList longNames()
{
    QStringList names;
    for (const Game *game : games()) {
        for (const OrbKind &kind : game->orbs)
            names << toQString(kind.otherNames).split(' ');
    }
    names.removeIf([](const QString &name) { return name.size() < 2 || name[0].unicode() < 0x80; });
    return names;
}

/// 0 if the cell is none of the symbols.
int valueAmong(const QString &letters, const QString &cell)
{
    const QStringList symbols = charactersOf(letters);
    const qsizetype index = symbols.indexOf(cell);
    return static_cast<int>(index >= 0 ? index
                                       : charactersOf(letters.toLower()).indexOf(cell.toLower()))
           + 1;
}

} // namespace

std::optional<Orb> Alphabet::orbFor(const QString &cell, const Game &game) const
{
    std::optional<Orb> orb;
    if (const int value = letters.isEmpty() ? 0 : valueAmong(letters, cell))
        orb = orbOf(value);
    else if (cell.isEmpty() || cell == u'.' || cell == u'0')
        orb = Orb::Empty;
    else if (!letters.isEmpty())
        return std::nullopt;
    else if (cell.size() == 1 && cell[0].unicode() < 0x80)
        return game.orbFor(cell[0].toLatin1());
    else if (const std::optional<int> number = numberSpelled(cell))
        orb = orbOf(*number);
    else
        orb = orbNamed(cell.toStdString(), game);
    return orb && game.kindOf(*orb) ? orb : std::nullopt;
}

bool Alphabet::knows(const QString &cell) const
{
    return std::ranges::any_of(games(), [&](const Game *game) {
        return (game == namedGame || game->isReadUnnamed) && orbFor(cell, *game).has_value();
    });
}

bool Alphabet::knowsAll(const QStringList &cells) const
{
    return std::ranges::all_of(cells, [this](const QString &cell) { return knows(cell); });
}

bool Alphabet::knowsHalf(QStringList cells) const
{
    cells.removeAll(QString());
    return 2 * std::ranges::count_if(cells, [this](const QString &cell) { return knows(cell); })
           >= cells.size();
}

bool Alphabet::isMeantAsCell(const QString &cell) const
{
    return !cell.isEmpty() && (cell.size() == 1 || knows(cell) || isErrorValue(cell));
}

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
    for (int value = 0; isNumber && value <= LargestOrbValue; ++value) {
        if (number == value || number == value * MatchFactor)
            return static_cast<int>(number);
    }
    return std::nullopt;
}

QStringList charactersOf(const QString &word)
{
    static const QStringList names = longNames();
    QStringList characters;
    for (QStringView rest = word; !rest.isEmpty(); rest = rest.mid(characters.last().size())) {
        qsizetype length = rest.front().isHighSurrogate() ? 2 : 1;
        for (const QString &name : names)
            length = rest.front() == name.front() && rest.startsWith(name) ? name.size() : length;
        characters << rest.left(length).toString();
    }
    return characters;
}

bool isErrorValue(const QString &cell)
{
    static const QRegularExpression errorValue(
        R"(^(#[^\sa-z!?]++[!?]|#(N/A|NV|N/D|N/B|BUSY|GETTING_DATA)|Err:\d++)$)");
    return cell.contains(errorValue);
}

} // namespace combosheet
