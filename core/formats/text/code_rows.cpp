// Stage 1, for source code in any language: a row is an innermost list, or a string of cells.
// Both of these are the rows RRB and GGB:
//
//     board = [[1, 1, 2], [3, 3, 2]]      String[] rows = {"RRB", "GGB"};
#include "core/formats/text/stages.h"

#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace combosheet {

namespace {

const QRegularExpression &codeToken()
{
    // A name right before a bracket, as in Array( or new int[, is part of that bracket.
    static const QRegularExpression token(R"re(
          (?<!:)//.*+ | /\*(?s:.*?)(\*/|\z) | \#.*+ | ```.*+
        | (?<string> """(?s:.*?)""" | '''(?s:.*?)''' | `[^`]*+` | "[^"\n]*+" | '[^'\n]*+' )
          (?<key> \ *+: )?
        | '.*+ | \b(_|vb\w++)\b
        | (?<open> (new\s++)?[\w.:<>!]*+[\[{(] )
        | (?<close> [\]})] )
        | (?<word> [^\s,;=+&\\\[\]{}()"'`]++ )
        | (?<gap> \n[\s,;]*\n )
        )re",
                                          QRegularExpression::ExtendedPatternSyntaxOption);
    return token;
}

/// Gathers rows into blocks. A block is rows at one depth, with only punctuation between them.
class CodeScanner
{
public:
    CodeScanner(const QString &text, const Alphabet &alphabet) : m_text(text), m_alphabet(alphabet)
    {
    }

    /// Empty if there are plain rows outside the code, so that it is no code after all.
    QList<TextRows> blocks()
    {
        qsizetype counted = 0;
        for (const QRegularExpressionMatch &token : codeToken().globalMatch(m_text)) {
            const qsizetype start = token.capturedStart();
            const auto newLines = QStringView(m_text).mid(counted, start - counted).count(u'\n');
            m_line += static_cast<int>(newLines);
            if (m_depth == 0 && (newLines > 0 || m_isFirst) && beginsPlainRow(token))
                return {};
            m_isFirst = false;
            counted = start;
            take(token);
        }
        closeList();
        return m_blocks;
    }

private:
    bool isOneCell(const QString &text) const { return text.size() <= 1 || m_alphabet.knows(text); }

    static QString contentOf(const QString &string)
    {
        const int quotes = string.size() >= 6 && string[0] == string[1] ? 3 : 1;
        return string.mid(quotes, string.size() - 2 * quotes);
    }

    bool beginsPlainRow(const QRegularExpressionMatch &token) const
    {
        if (!token.hasCaptured("word")
            && !(token.hasCaptured("string") && isOneCell(contentOf(token.captured("string")))))
            return false;
        const qsizetype start = token.capturedStart();
        const QString line = m_text.mid(start, m_text.indexOf('\n', start) - start);
        const TextRow row = cutLine({.text = line.section('/', 0, 0)}, m_alphabet);
        return row.holdsOrbs() && row.width() > 1;
    }

    void take(const QRegularExpressionMatch &token)
    {
        if (token.hasCaptured("open")) {
            m_isBroken |= !m_cells.isEmpty();
            m_cells.clear();
            m_isInList = true;
            m_stringRows = 0;
            m_mayBeIndex = token.capturedLength() > 1
                           || QStringView(m_text).left(token.capturedStart()).endsWith(u']');
            ++m_depth;
        } else if (token.hasCaptured("close")) {
            closeList();
            m_depth = std::max(0, m_depth - 1);
            m_isBroken |= m_depth < m_rowDepth - 1;
        } else if (token.hasCaptured("string") && !token.hasCaptured("key")) {
            takeString(contentOf(token.captured("string")));
        } else if (token.hasCaptured("word") || token.hasCaptured("key")) {
            static const QRegularExpression barePoint(R"((?<=^\d)\.$)"); // numpy's floats
            takeCell(token.captured().remove(barePoint));
        } else if (token.hasCaptured("gap") && m_depth == 0 && m_rowDepth == 0 && !m_isBroken) {
            addRow({m_line + 1, token.captured().trimmed()});
        }
    }

    void takeCell(const QString &cell)
    {
        if (m_isInList && m_stringRows == 0)
            m_cells.append({m_line, cell});
        else
            m_isBroken = true;
    }

    void takeString(QString text)
    {
        static const QRegularExpression lineEnd(R"((\\r)?\\n|\n)");
        if (m_stringRows == 0 && (isOneCell(text) || !m_cells.isEmpty())
            && (m_cells.isEmpty() || m_alphabet.isMeantAsCell(m_cells.last().second)
                || isOneCell(text)))
            return takeCell(text.trimmed());
        m_cells.clear();
        const bool spansLines = text.contains('\n');
        const bool isListed = m_depth > 0 && !text.contains(lineEnd);
        int line = m_line;
        QStringList parts = text.replace("\\t", "\t").split(lineEnd);
        if (parts.last().isEmpty())
            parts.removeLast();
        for (const QString &part : parts) {
            addRow({line, part, isListed ? TextRow::Frame::Code : TextRow::Frame::Line});
            line += spansLines;
            m_stringRows += m_depth > 0;
        }
    }

    void closeList()
    {
        const auto cells = std::exchange(m_cells, {});
        m_isInList = false;
        m_isBroken |= std::exchange(m_stringRows, 0) > 1;
        if (cells.isEmpty() || (cells.size() == 1 && m_mayBeIndex))
            return;
        // A flat list may be laid out a row a line. A nested one is only wrapped.
        const bool hasLayout = m_depth == 1 && cells.size() > 1 && cells[0].first == cells[1].first;
        int rowLine = 0;
        for (const auto &[line, cell] : cells) {
            if (rowLine == 0 || (hasLayout && line != rowLine))
                addRow(
                    {.line = rowLine = line, .frame = TextRow::Frame::Code, .isDelimited = true});
            TextRow &row = m_blocks.last().last();
            row.cells << cell;
            row.text += cell + ' ';
        }
    }

    void addRow(const TextRow &row)
    {
        if (m_isBroken || m_depth != m_rowDepth)
            m_blocks.emplaceBack();
        m_blocks.last() << row;
        m_isBroken = false;
        m_rowDepth = m_depth;
    }

    const QString &m_text;
    const Alphabet &m_alphabet;
    QList<TextRows> m_blocks;
    int m_line = 1;
    int m_depth = 0;
    int m_rowDepth = 0;
    bool m_isFirst = true;
    bool m_isBroken = true; ///< The next row starts a new block.

    // Of the innermost list, while it is open.
    bool m_isInList = false;
    bool m_mayBeIndex = false;
    int m_stringRows = 0;
    QList<std::pair<int, QString>> m_cells; ///< Each with its line.
};

/// 0 for what is no board. Beyond a few cells all are equally likely, so that the first wins.
int likelihoodOf(const TextRows &block, const Alphabet &alphabet)
{
    constexpr int Plenty = 6;
    int rows = 0;
    int cells = 0;
    for (const TextRow &row : block) {
        const QStringList items =
            row.isDelimited ? row.cells : charactersOf(QString(row.text).remove(' ').remove('/'));
        const auto isCell = [&](const QString &item) { return alphabet.isMeantAsCell(item); };
        if (row.isDelimited ? 2 * std::ranges::count_if(items, isCell) > items.size()
                            : alphabet.knowsAll(items) || cutLine(row, alphabet).holdsOrbs()) {
            rows += row.text.contains('/') ? 2 : !items.isEmpty();
            cells += static_cast<int>(row.isDelimited ? items.size() : row.text.size());
        }
    }
    return cells < 2 ? 0 : std::min(cells, Plenty) + (rows > 1 ? Plenty : 0);
}

} // namespace

TextRows rowsInCode(const QString &text, Page &page)
{
    static const QRegularExpression bracketOrQuote(R"([\[{("'`])");
    if (!text.contains(bracketOrQuote))
        return {};
    const Alphabet alphabet = page.alphabet();
    const auto likelihood = [&](const TextRows &block) { return likelihoodOf(block, alphabet); };
    QList<TextRows> blocks = CodeScanner(text, alphabet).blocks();
    blocks.removeIf([&](const TextRows &block) { return likelihood(block) == 0; });
    if (blocks.isEmpty())
        return {};
    const TextRows board = *std::ranges::max_element(blocks, {}, likelihood);
    if (blocks.size() > 1)
        page.notes
            << Tr::tr("Read the list on line %1, and skipped the others.").arg(board.first().line);
    return board;
}

} // namespace combosheet
