#include "core/code/language.h"

#include "core/io/text_width.h"
#include "core/io/tr.h"

#include <QFileInfo>

namespace combosheet {

QString CodeLanguage::patternOfEmpty(const QString &procedure) const
{
    const QString pattern =
        R"(%1(?<head>%2 *\([^)]*\):?)(?<body>([ \t]*(pass|\.\.\.|""".*""")?[ \t]*(%3)?\n)++)(?=%4))";
    const QString end = syntax.closesBlock.isEmpty() ? R"(\S|\z)" : syntax.closesBlock;
    return pattern.arg(syntax.procedure, procedure, syntax.comment, end);
}

QStringList CodeLanguage::commentOf(const QString &sentence) const
{
    constexpr int MaxColumns = 60; // What a lesson's editor shows in a window 1280 wide.
    const QString mark = commentMark + ' ';
    QStringList lines{mark};
    for (const QString &word : partsToWrap(sentence)) {
        if (columnsTakenBy(lines.last() + word.trimmed()) > MaxColumns)
            lines << mark;
        lines.last() += word;
    }
    // A last word or two of their own, such as "0.", would not read as part of a sentence.
    constexpr int LeastColumns = 8;
    if (lines.size() > 1 && columnsTakenBy(lines.last()) < LeastColumns) {
        QString &before = lines[lines.size() - 2];
        if (const qsizetype lastWord = before.lastIndexOf(' ', -2) + 1; lastWord > mark.size()) {
            lines.last().insert(mark.size(), before.sliced(lastWord));
            before.truncate(lastWord);
        }
    }
    for (QString &line : lines)
        line = line.trimmed();
    return lines;
}

const CodeLanguage *languageOfPath(const QString &path)
{
    for (const CodeLanguage *language : codeLanguages()) {
        if (language->suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return language;
    }
    return nullptr;
}

const CodeLanguage &languageOf(const SourceFile &file)
{
    const CodeLanguage *named = languageOfPath(toQString(file.name));
    return named ? *named : *codeLanguages().front();
}

const CodeLanguage &languageOf(const std::vector<SourceFile> &code)
{
    return code.empty() ? *codeLanguages().front() : languageOf(code.front());
}

QString codeFilePatterns()
{
    QStringList suffixes;
    for (const CodeLanguage *language : codeLanguages())
        suffixes << language->suffixes;
    return "*." + suffixes.join(" *.");
}

UserSource userSourceOf(const std::vector<SourceFile> &code)
{
    UserSource source{{}, languageOf(code).ignoresCase, languageOf(code).hasSquareBrackets};
    for (const SourceFile &file : code)
        source.text += file.text + '\n';
    return source;
}

} // namespace combosheet
