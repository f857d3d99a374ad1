#include "core/formats/text/printed_grid.h"

#include "core/formats/text/stages.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {
namespace {

std::optional<int> cellIn(const QString &word, const Layer *layer, const Game &game,
                          const Letters &letters)
{
    static const QRegularExpression zeroFraction(R"((?<=\d)\.0*$)"); // As in 3.0.
    const std::string bytes = word.toStdString();
    if (const auto given = std::ranges::find(letters, bytes);
        given != letters.end() && layer == &BoardLayer)
        return static_cast<int>(given - letters.begin()) + 1;
    bool isNumber = false;
    if (const int number = QString(word).remove(zeroFraction).toInt(&isNumber); isNumber)
        return number;
    if (word == "." || isSameKey(bytes, "false"))
        return 0;
    if (isSameKey(bytes, "true"))
        return 1;
    const auto orb =
        layer == &BoardLayer && bytes.size() == 1 ? game.orbFor(bytes[0]) : std::nullopt;
    return orb ? std::optional(valueOf(*orb)) : std::nullopt;
}

std::optional<std::vector<int>> rowIn(QStringList words, const Layer *layer, const Rules &rules,
                                      const Letters &letters)
{
    if (words.size() == 1 && rules.size.columns > 1)
        words = charactersOf(words.first());
    if (words.size() != rules.size.columns)
        return std::nullopt;
    std::vector<int> row;
    for (const QString &word : std::as_const(words)) {
        const std::optional<int> value = cellIn(word, layer, *rules.game, letters);
        if (!value)
            return std::nullopt;
        row.push_back(*value);
    }
    return row;
}

} // namespace

std::optional<Grid<int>> readGrid(std::string_view text, const Layer *layer, const Rules &rules,
                                  const Letters &letters, ReadFrom side)
{
    const bool mayBeShort = layer == &BoardLayer && rules.game->hasGravity;
    static const QRegularExpression rowEnd(R"([\r\n/\]}])");
    static const QRegularExpression punctuation(R"([\t,;|[{()'"])");
    QStringList lines = toQString(text).split(rowEnd, Qt::SkipEmptyParts);
    if (side == ReadFrom::End)
        std::ranges::reverse(lines);
    std::vector<std::vector<int>> rows;
    for (auto line = lines.begin(); line != lines.end() && std::ssize(rows) < rules.size.rows;
         ++line) {
        const QStringList words = withFields({.text = line->replace(punctuation, " ")}).cells;
        if (words.first().isEmpty())
            continue;
        if (const std::optional<std::vector<int>> row = rowIn(words, layer, rules, letters))
            rows.push_back(*row);
        else if (mayBeShort && !rows.empty())
            break;
        else
            rows.clear();
    }
    if (rows.empty() || (std::ssize(rows) < rules.size.rows && !mayBeShort))
        return std::nullopt;

    // A short field stands on the floor, so the rows are laid from there.
    if (side == ReadFrom::Start)
        std::ranges::reverse(rows);
    Grid<int> grid(rules.size);
    for (int height = 0; height < std::ssize(rows); ++height) {
        for (int column = 0; column < rules.size.columns; ++column)
            grid[{rules.size.rows - 1 - height, column}] = rows[height][column];
    }
    return grid;
}

} // namespace combosheet
