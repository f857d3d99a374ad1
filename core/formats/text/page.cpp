#include "core/formats/text/page.h"

#include "core/io/tr.h"
#include "core/model/address.h"

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

void TextRow::classify(const Alphabet &alphabet)
{
    if (!isFramed() && std::ranges::all_of(cells, &QString::isEmpty))
        kind = isDelimited ? Kind::Bare : Kind::Blank;
    else
        kind = alphabet.knowsAll(cells) ? Kind::Orbs : Kind::Other;
}

bool Page::expectsSize(Size size) const
{
    return settings.size() ? size == settings.size()
                           : std::ranges::count(game().presetSizes, size) > 0;
}

QString Page::placeOf(int line) const
{
    return (isWorksheet ? Tr::tr("row %1") : Tr::tr("line %1")).arg(line);
}

bool Page::obey(const QString &text, int line)
{
    try {
        const std::optional<Settings> own = parseSettingsLine(text);
        if (own)
            settings = own->overriddenBy(overrides);
        hasSettingsLine |= own.has_value();
        return own.has_value();
    } catch (const Error &error) {
        fail(Tr::tr("In the settings on %1: %2").arg(placeOf(line), error.what()));
    }
}

bool isLayerName(const QString &text)
{
    static const QRegularExpression name(
        R"(^[\s,;"]*+(\w++|盤面|横|縦|合成|カウント)(\s++\(?[A-Z]++\d++:[A-Z]++\d++\)?)?[\s,;":]*+$)");
    const QString word = name.match(text).captured(1);
    const auto hasIt = [&](const Game *game) {
        return game->layerNamed(word.toStdString()) != nullptr;
    };
    return !word.isEmpty() && (word[0].unicode() >= 0x80 || std::ranges::any_of(games(), hasIt));
}

bool isPlainlyTitle(const QString &text)
{
    static const QRegularExpression numbered(
        R"(^[\s,;"]*+(\p{L}{2,}+)(\s++\p{L}++){0,9}+[.:]?\s++#?\d[\d/.:-]*+[\s,;"]*+$)");
    const QRegularExpressionMatch match = numbered.match(text);
    return isLayerName(text) || (match.hasMatch() && !Alphabet().knows(match.captured(1)));
}

bool isCounting(const QStringList &cells)
{
    static const QRegularExpression columnLetters("^[A-Z]{1,2}$");
    const QString first = cells.value(0);
    const bool isLettered = first.contains(columnLetters);
    int next = isLettered ? first.back().unicode() - 'A' : first.toShort();
    if (isLettered && first.size() == 2)
        next += 26 * (first.front().unicode() - 'A' + 1);
    return !cells.isEmpty() && std::ranges::all_of(cells, [&](const QString &cell) {
        const int count = next++;
        return cell == (isLettered ? toQString(columnName(count)) : QString::number(count));
    });
}

} // namespace combosheet
