#include "core/document/json_document.h"
#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "core/teaching/lesson.h"

#include <QRegularExpression>

#include <map>

namespace combosheet {

std::vector<LessonDraft::Page> pagesFrom(const NamedBoard &board, Progress &progress)
{
    const auto run = std::make_shared<const Run>(board.setup, progress);
    std::map<StepNumber, QJsonValue> moments{{run->startStep(), "start"},
                                             {run->stepCount(), "end"}};
    for (const Breakpoint &breakpoint : board.breakpoints) {
        if (const std::vector<StepNumber> hits = hitsOf(*run, {breakpoint}, progress);
            !hits.empty())
            moments.emplace(hits.front(),
                            toJson(NamedBoard{.setup = board.setup, .breakpoints = {breakpoint}})
                                .value("breakpoints")[0]);
    }

    QStringList paragraphs =
        board.notes.trimmed().split(QRegularExpression(R"(\n\s*\n)"), Qt::SkipEmptyParts);
    std::vector<LessonDraft::Page> pages;
    for (const auto &[step, moment] : moments) {
        // The last page takes all that is left, so that no note is lost.
        QString text = toQString(sentenceAt(Cursor(run, step)));
        if (!paragraphs.isEmpty())
            text = step == run->stepCount() ? paragraphs.join('\n') : paragraphs.takeFirst();
        pages.push_back({board.name, {{"at", moment}, {"text", text}}});
    }
    return pages;
}

} // namespace combosheet
