#include "core/model/game.h"

#include <algorithm>

namespace combosheet {

bool OrbKind::isCalled(std::string_view word) const
{
    for (std::string_view rest = otherNames; !rest.empty();) {
        const std::string_view other = rest.substr(0, rest.find(' '));
        if (isSameKey(word, other))
            return true;
        rest.remove_prefix(std::min(other.size() + 1, rest.size()));
    }
    return isSameKey(word, name.english());
}

const Game &defaultGame()
{
    return *games().front();
}

const Game *gameNamed(std::string_view key)
{
    return findByKey(games(), key);
}

const Layer *Game::layerNamed(std::string_view name) const
{
    return findByKey(layers, name);
}

bool Game::has(const Layer *layer) const
{
    return std::ranges::find(layers, layer) != layers.end();
}

std::span<const Cell> Game::waysToJoin() const
{
    return joinsAtCorners ? std::span<const Cell>(SidesAndCorners) : Sides;
}

Orb Game::orbThatJoinsNothing() const
{
    const auto found = std::ranges::find(orbs, JoinsNothing, &OrbKind::joins);
    return found == orbs.end() ? Orb::Empty : found->orb;
}

const OrbKind *Game::kindOf(Orb orb) const
{
    const auto found = std::ranges::find(orbs, orb, &OrbKind::orb);
    return found == orbs.end() ? nullptr : &*found;
}

Orb Game::orbBehind(int value) const
{
    for (const OrbKind &kind : orbs) {
        if (value == valueOf(kind.orb) || value == valueOf(kind.orb) * MatchFactor)
            return kind.orb;
    }
    return Orb::Empty;
}

std::optional<Orb> Game::orbFor(char character) const
{
    for (const OrbKind &kind : orbs) {
        if (isSameKey({&kind.letter, 1}, {&character, 1}) || character - '0' == valueOf(kind.orb))
            return kind.orb;
    }
    return std::nullopt;
}

std::string Game::allLetters() const
{
    std::string letters;
    for (const OrbKind &kind : orbs) {
        if (kind.orb != Orb::Empty)
            letters += {kind.letter, ' '};
    }
    letters.pop_back();
    return letters;
}

} // namespace combosheet
