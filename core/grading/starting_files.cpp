#include "core/grading/starting_files.h"

#include "core/code/code_run.h"
#include "core/code/files/code_files.h"
#include "core/code/own_game.h"
#include "core/io/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace combosheet {

namespace {

struct Candidate : CodeFile
{
    QSet<QString> phases = phasesWrittenIn(code);
    bool isAdapter = hasHooks(code);

    bool isWork() const { return isAdapter || !phases.isEmpty(); }
    /// A workbook or a document, which has all its modules in it.
    bool isWhole() const { return isMacroWorkbook(path) || path.endsWith(".json"); }
    /// Copies get longer names: mine.py comes before "mine (1).py" and old/mine.py.
    auto rank() const { return std::tuple(!isAdapter, !isWork(), path.count('/'), path.size()); }
};

bool belongsWith(const Candidate &start, const Candidate &other)
{
    const CodeLanguage &language = languageOf(start.code);
    if (&languageOf(other.code) != &language || other.isAdapter)
        return false;
    const bool needsEveryModule = language.syntax.imports.isEmpty();
    if (start.isAdapter)
        return needsEveryModule;
    return !start.isWhole() && !other.isWhole() && !start.phases.intersects(other.phases)
           && (other.isWork() || needsEveryModule);
}

} // namespace

QSet<QString> phasesWrittenIn(const std::vector<SourceFile> &code)
{
    QStringList keys;
    for (const Phase *phase : allPhases())
        keys << toQString(phase->key);
    const CodeLanguage &language = languageOf(code);
    const QRegularExpression named(
        QString(R"((?im)(?|%1 *(%2)\b|^(%2) *= *[a-z_]|^from .* import .*\b(%2)\b))")
            .arg(language.syntax.procedure, keys.join('|')));
    QSet<QString> phases;
    for (const SourceFile &file : code) {
        const QString text = toQString(file.text).replace(QChar::Nbsp, ' ') + '\n';
        for (const QRegularExpressionMatch &match : named.globalMatch(text)) {
            const QString name = match.captured(match.lastCapturedIndex());
            const QString unwritten =
                language.patternOfEmpty(name) + R"(|\bsupplied_)" + name + R"(\b)";
            if (!text.contains(QRegularExpression("(?im)" + unwritten)))
                phases << name.toLower();
        }
    }
    return phases;
}

bool imports(const SourceFile &importer, const QString &path)
{
    const CodeLanguage &language = languageOf(importer);
    const QString module = QFileInfo(path).completeBaseName();
    return languageOfPath(path) == &language && !language.syntax.imports.isEmpty()
           && importer.text.find(module.toStdString()) != std::string::npos
           && toQString(importer.text)
                  .contains(QRegularExpression(
                      "(?m)" + language.syntax.imports.arg(QRegularExpression::escape(module))));
}

CodeFile startAmong(std::vector<CodeFile> files, QStringList &notes)
{
    std::vector<Candidate> all;
    for (CodeFile &file : files)
        all.push_back({std::move(file)});
    std::ranges::stable_sort(all, {}, &Candidate::rank);
    // A script that only plays with the phases is not where they start.
    std::vector<Candidate> roots = all;
    std::erase_if(roots, [&](const Candidate &file) {
        return !file.isAdapter && std::ranges::any_of(all, [&](const Candidate &other) {
            return other.path != file.path && (other.isWork() || !file.isWork())
                   && imports(other.code.front(), toQString(file.code.front().name));
        });
    });
    // Files that import each other leave no root.
    if (roots.empty() || roots.front().isWork() != all.front().isWork())
        roots = {all.front()};

    Candidate start = roots.front();
    QStringList passedOver;
    for (const Candidate &other : std::span(roots).subspan(1)) {
        if (belongsWith(start, other)) {
            start.code.insert(start.code.end(), other.code.begin(), other.code.end());
            start.phases |= other.phases;
        } else if (other.isWork()) {
            passedOver << other.path;
        }
    }
    if (!passedOver.isEmpty())
        notes << Tr::tr("%1 was graded. %2 also has phases, but they were not graded.")
                     .arg(start.path, passedOver.join(", "));
    return {start.path, start.code};
}

} // namespace combosheet
