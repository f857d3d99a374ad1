#include "core/document/expectation_json.h"

#include "core/io/tr.h"
#include "core/model/letters.h"

namespace combosheet {
namespace {

Board boardOfNumberRows(const QJsonArray &rows)
{
    const Size size{static_cast<int>(rows.first().toArray().size()), static_cast<int>(rows.size())};
    requireBoardSize(size);
    Board board(size);
    for (const Cell cell : readingOrder(size)) {
        const QJsonArray row = rows[cell.row].toArray();
        if (row.size() != size.columns)
            throw Error(Text::tr("Row %1 has %2 cells, but the first has %3.")(
                cell.row + 1, row.size(), size.columns));
        const QString place = Tr::tr("A cell of row %1").arg(cell.row + 1);
        board[cell] = orbOf(integerIn(row[cell.column], place, 0, LargestOrbValue));
    }
    return board;
}

Board finalFromJson(const QJsonObject &object, const Game &game)
try {
    if (object["final"][0].isArray())
        return boardOfNumberRows(object["final"].toArray());
    return boardIn(object, "final", game);
} catch (const Error &error) {
    fail(Tr::tr("In the expected \"final\": %1").arg(error.what()));
}

} // namespace

QJsonArray numberRowsOf(const Board &board)
{
    return jsonRowsOf(board.size(), [&](Cell cell) { return valueOf(board[cell]); });
}

QJsonObject expectationToJson(const Expectation &expectation, const Game &game)
{
    QJsonObject object;
    for (const auto &[key, field] : ExpectedNumbers) {
        if (const std::optional<long long> number = expectation.*field)
            object[key] = *number;
    }
    if (expectation.final) {
        // After a change of game, an expected orb may have no letter.
        const QString letters = toQString(toLetters(*expectation.final, game));
        object["final"] = letters.contains('?') ? numberRowsOf(*expectation.final)
                                                : QJsonArray::fromStringList(letters.split('/'));
    }
    return object;
}

Expectation expectationFromJson(const QJsonValue &value, const Game &game, UnknownKeys &unknown)
{
    const auto isGiven = [](const QJsonValue &field) {
        return !field.isUndefined() && !field.isNull();
    };
    Expectation expectation;
    if (!isGiven(value))
        return expectation;
    const QJsonObject object = objectIn(value, "expect");
    QStringList keys{"final"};
    for (const ExpectedNumber &number : ExpectedNumbers) {
        keys << number.key;
        if (isGiven(object[number.key]))
            expectation.*number.field = number.parsed(textIn(object[number.key], number.key));
    }
    if (isGiven(object["final"]))
        expectation.final = finalFromJson(object, game);
    unknown.in(object, keys);
    return expectation;
}

} // namespace combosheet
