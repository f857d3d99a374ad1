#include "core/formats/text_rows.h"

#include "core/formats/cell_names.h"
#include "core/formats/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

namespace {

/// Cuts at a separator, but not between double quotes.
QStringList fieldsOf(const QString &line, QChar separator)
{
    QStringList fields(1);
    bool isQuoted = false;
    for (const QChar character : line) {
        if (character == separator && !isQuoted)
            fields.emplaceBack();
        else if (character == '"')
            isQuoted = !isQuoted;
        else
            fields.last() += character;
    }
    for (QString &field : fields) {
        field = std::move(field).trimmed();
        if (field.size() > 1 && field.startsWith('\'') && field.endsWith('\''))
            field = field.sliced(1, field.size() - 2);
    }
    return fields;
}

QStringList charactersOf(const QString &word)
{
    QStringList characters;
    for (qsizetype index = 0; index < word.size(); index += characters.last().size())
        characters << word.mid(index, word[index].isHighSurrogate() ? 2 : 1);
    return characters;
}

/// A whole row of letters in one cell, as when a text file has been through a spreadsheet.
std::optional<QStringList> rowInOneCell(QStringList cells)
{
    cells.removeAll(QString());
    // Two digits are more likely the number of an empty row.
    if (cells.size() != 1 || spellsAnOrb(cells.first())
        || (cells.first().size() == 2 && cells.first().front().isDigit()))
        return std::nullopt;
    const QStringList characters = charactersOf(cells.first());
    return std::ranges::all_of(characters, spellsAnOrb) ? std::optional(characters) : std::nullopt;
}

TextRow rowOf(const QString &text, int line)
{
    TextRow row{line, text.trimmed()};
    for (const QChar separator : {u'\t', u';', u','}) {
        if (row.isDelimited || !text.contains(separator))
            continue;
        row.cells = fieldsOf(text, separator);
        row.isDelimited = row.width() > 1;
    }
    if (!row.isDelimited) {
        row.cells = fieldsOf(text.simplified(), ' ');
        // A longer name such as 回復 can be nothing but one cell.
        const QString &word = row.cells.first();
        if (row.width() == 1 && (word.isEmpty() || word[0].unicode() < 0x80 || !spellsAnOrb(word)))
            row.cells = charactersOf(QString(word));
    } else if (const std::optional<QStringList> letters = rowInOneCell(row.cells)) {
        row.cells = *letters;
        row.isDelimited = false;
    }
    row.classify();
    return row;
}

/// A date or a web address has slashes too, but hardly any orbs between them.
bool isJoinedLine(const QString &line)
{
    static const QRegularExpression prose(R"(://|(?<![A-Za-z])[A-Z]?[a-z]{3,}+:? [\w(])");
    static const QRegularExpression errorValue(R"(\bn/a\b|#DIV/0!)",
                                               QRegularExpression::CaseInsensitiveOption);
    if (!line.contains('/') || isPlainlyTitle(line) || line.contains(errorValue))
        return false;
    if (!line.contains(prose))
        return true;
    const QStringList parts = line.split('/');
    return !line.contains("://") && std::ranges::any_of(parts, [](const QString &part) {
        const TextRow row = rowOf(part, 0);
        return row.kind == TextRow::Kind::Orbs
               && std::ranges::any_of(part, [](QChar character) { return character.isLetter(); });
    });
}

void appendJoinedRows(TextRows &rows, const QString &line, int number)
{
    static const QRegularExpression quoted(R"(^["']([^"']*+)["'][,;]*+$)");
    QStringList parts = line.trimmed().replace(quoted, "\\1").split('/');
    if (parts.last().isEmpty())
        parts.removeLast();
    for (const QString &part : parts) {
        TextRow row = rowOf(part, number);
        row.isJoined = true;
        if (row.kind != TextRow::Kind::Other)
            row.kind = TextRow::Kind::Orbs; // Even an empty part is meant as a row.
        rows << row;
    }
}

} // namespace

void SplitText::obey(const QString &comment, int line)
{
    // A later line belongs to whatever follows the board.
    if (settings)
        return;
    try {
        settings = parseSettingsLine(comment);
    } catch (const Error &error) {
        fail(Tr::tr("In the settings on line %1: %2").arg(line).arg(error.what()));
    }
}

void TextRow::classify()
{
    if (std::ranges::all_of(cells, &QString::isEmpty))
        kind = isDelimited ? Kind::Bare : Kind::Blank;
    else
        kind = std::ranges::all_of(cells, spellsAnOrb) ? Kind::Orbs : Kind::Other;
}

bool isComment(const QString &line)
{
    // Also a chat message's code fence and Excel's separator hint; but #REF! is a broken cell.
    static const QRegularExpression comment(
        R"(^[\s,;]*+"?(#(?!(REF|VALUE|NUM|NULL|DIV/0)!|NAME\?|N/A)|```\w*+\s*+$|sep=.?"?\s*+$))");
    return (line.contains('#') || line.contains('`') || line.contains('='))
           && line.contains(comment);
}

bool isLayerName(const QString &text)
{
    static const QRegularExpression name(
        R"(^[\s,;"]*+(\w++|盤面|横|縦|合成|カウント)(\s++\(?[A-Z]++\d++:[A-Z]++\d++\)?)?[\s,;":]*+$)");
    const QString word = name.match(text).captured(1);
    return !word.isEmpty() && (word[0].unicode() >= 0x80 || fromKey<Layer>(word.toStdString()));
}

bool isPlainlyTitle(const QString &text)
{
    static const QRegularExpression numbered(
        R"(^[\s,;"]*+(\p{L}{2,}+)(\s++\p{L}++){0,9}+[.:]?\s++#?\d[\d/.:-]*+[\s,;"]*+$)");
    const QRegularExpressionMatch match = numbered.match(text);
    return isLayerName(text) || (match.hasMatch() && !spellsAnOrb(match.captured(1)));
}

SplitText splitText(const QString &text)
{
    // Some spaces and a comment may follow a row.
    static const QRegularExpression trailingComment(R"( #( [^"]*+)?$)");
    SplitText split;
    int number = 0;
    for (const QStringView view : qTokenize(text, u'\n')) {
        QString line = view.toString();
        ++number;
        if (isComment(line)) {
            split.obey(line, number);
            continue;
        }
        if (line.contains('#'))
            line.remove(trailingComment);
        if (isJoinedLine(line))
            appendJoinedRows(split.rows, line, number);
        else
            split.rows << rowOf(line, number);
    }
    return split;
}

} // namespace combosheet
