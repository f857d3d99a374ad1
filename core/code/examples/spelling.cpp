#include "core/code/examples/spelling.h"

#include "core/io/text_width.h"

#include <QTextBoundaryFinder>

namespace combosheet {

QString suffixOf(CodeLanguage language)
{
    return language == CodeLanguage::Vba ? ".bas" : ".py";
}

QStringList commentOf(const QString &sentence, CodeLanguage language)
{
    constexpr int MaxColumns = 60; // What a lesson's editor shows in a window 1280 wide.
    const QString mark = language == CodeLanguage::Vba ? "' " : "# ";
    QStringList lines{mark};
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, sentence);
    for (qsizetype from = 0; breaks.toNextBoundary() >= 0; from = breaks.position()) {
        const QString word = sentence.sliced(from, breaks.position() - from);
        if (columnsTakenBy(lines.last() + word.trimmed()) > MaxColumns)
            lines << mark;
        lines.last() += word;
    }
    for (QString &line : lines)
        line = line.trimmed();
    return lines;
}

} // namespace combosheet
