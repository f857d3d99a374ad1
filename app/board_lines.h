#pragma once

#include "core/document/settings.h"

#include <QStringDecoder>

#include <deque>
#include <fstream>

namespace combosheet {

/// What the last settings line has said.
struct LineContext
{
    Settings settings;
    std::string fault; ///< Only in the context of a faulty settings line itself.
};

/// One line of a file that holds a board a line. It is good until its reader's next call.
struct BoardLine
{
    long long number;
    std::string_view bytes; ///< Empty for a blank line, a comment or a settings line.
    const LineContext *context;

    /// Nothing if the line holds no board. Throws Error. Any thread may call it.
    std::optional<Setup> read(QStringList &notes) const;
    /// A message with the line's number in front.
    QString placed(const QString &message) const;
};

/// Streams such a file, of any length, in constant memory.
class BoardLines
{
public:
    /// "-" is standard input. Throws Error.
    BoardLines(const QString &path, const Settings &overrides);

    /// The lines that have arrived, after waiting for at least one. Empty at the end.
    std::span<const BoardLine> next();
    long long bytesRead() const { return m_bytesRead; }

private:
    void readMore();
    void addLine(std::string_view bytes);

    QString m_path;
    std::ifstream m_file;
    std::istream *m_input = &m_file;
    std::optional<QStringDecoder> m_utf16;
    Settings m_overrides;
    std::deque<LineContext> m_contexts; ///< Of the lines given out. The last is in force.
    std::string m_text;                 ///< Those lines, and then the start of the next.
    std::size_t m_takenBytes = 0;
    std::vector<BoardLine> m_lines;
    bool m_followsReturn = false;
    long long m_lineCount = 0;
    long long m_bytesRead = 0;
};

} // namespace combosheet
