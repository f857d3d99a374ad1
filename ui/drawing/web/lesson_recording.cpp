#include "core/code/language.h"
#include "core/io/tr.h"
#include "core/teaching/prediction.h"
#include "ui/drawing/theme/localized.h"
#include "ui/drawing/web/recorder.h"

namespace combosheet {
namespace {

QJsonObject recordPrediction(const Prediction &prediction, Recorder &recorder)
{
    constexpr std::array tasks{"", "mark", "group", "number", "place"};
    const Rules &rules = prediction.run()->rules();
    const Phase &phase = *prediction.segment().phase;
    const Grid<int> blank = prediction.blankAnswer();
    const Grid<int> right = prediction.rightAnswer();
    const Grid<Prediction::Correction> corrections = prediction.corrections();
    const Snapshot untouched(rules, prediction.sheetWith(blank));
    const Snapshot filled(rules, prediction.sheetWith(Grid<int>(rules.size, 1)));

    QJsonArray cells;
    for (const Cell cell : readingOrder(rules.size)) {
        const auto lookIn = [&](const Snapshot &snapshot) {
            CellLook look = snapshot.lookAt({phase.writes, cell});
            look.joins = 0; // They would depend on the answer.
            return recorder.numberOf(look);
        };
        cells << QJsonObject{{"blank", blank[cell]},
                             {"right", right[cell]},
                             {"blankLook", lookIn(untouched)},
                             {"filledLook", lookIn(filled)},
                             {"why", toQString(corrections[cell].why)},
                             {"step", corrections[cell].step}};
    }
    return {{"task", tasks[static_cast<int>(prediction.task())]},
            {"instruction", toQString(phase.instruction())},
            {"layer", layerNumberIn(*rules.game, phase.writes)},
            {"cells", cells}};
}

/// To every wrong answer that gets more than "too small" or "too large".
QJsonObject repliesOf(const LessonQuestion &question, const Game &game)
{
    QStringList answers = question.wrong.keys();
    for (std::size_t choice = 1; choice <= question.choices.size(); ++choice)
        answers << QString::number(choice);
    for (const OrbKind &kind : game.orbs) {
        if (question.kind == LessonQuestion::Kind::Number)
            answers << toQString(kind.name.english()) << toQString(kind.name());
    }
    QJsonObject replies;
    for (const QString &answer : std::as_const(answers))
        replies[plainAnswer(answer)] = replyToWrongAnswer(question, answer, game, lessonLanguage());
    return replies;
}

QJsonObject recordQuestion(const LessonQuestion &question, const Game &game)
{
    constexpr std::array kinds{"number", "choice", "predict", "write"};
    QJsonArray choices;
    for (const Wording &choice : question.choices)
        choices << localized(choice);
    QJsonArray hints;
    for (const LessonHint &hint : question.hints) {
        QJsonArray listings;
        QString text = localized(hint.text);
        for (const CodeLanguage *language : codeLanguages()) {
            listings.append(QJsonArray{language->name, hint.code[language->key]});
            text.prepend(hint.only == language->key ? "(" + language->name + ") " : QString());
        }
        hints << QJsonObject{{"text", text}, {"listings", listings}};
    }
    return {{"kind", kinds[static_cast<int>(question.kind)]},
            {"text", localized(question.text)},
            {"choices", choices},
            {"answer", QString::number(question.answer)},
            {"hints", hints},
            {"replies", repliesOf(question, game)},
            {"because", localized(question.because)},
            {"reveal", question.reveal ? QJsonValue(*question.reveal) : QJsonValue()}};
}

QJsonObject recordPage(const LessonPage &page, const std::shared_ptr<const Run> &run,
                       Recorder &recorder)
{
    const PageView view = viewOf(page, *run);
    QJsonArray cells;
    for (const Cell cell : page.cells)
        cells << run->rules().size.indexOf(cell);

    QJsonObject recorded{{"run", page.board},
                         {"step", view.step},
                         {"text", localized(page.text)},
                         {"panels", QJsonArray::fromStringList(view.panels)},
                         {"discussed", cells}};
    if (page.question)
        recorded["question"] = recordQuestion(*page.question, run->game());
    if (view.predicted)
        recorded["prediction"] = recordPrediction({run, *view.predicted}, recorder);
    return recorded;
}

} // namespace

Recording recordLesson(const Lesson &lesson, Progress &progress)
{
    std::vector<ExportJob> jobs;
    for (const NamedBoard &board : lesson.workbook.boards)
        jobs.push_back({{{board}}, std::make_shared<const Run>(board.setup, progress)});
    std::vector<std::vector<StepNumber>> stops(jobs.size());
    for (const LessonPage &page : lesson.pages) {
        stops[page.board].push_back(viewOf(page, *jobs[page.board].run).step);
        if (page.question && page.question->reveal)
            stops[page.board].push_back(*page.question->reveal);
    }
    std::vector<Recorder> recorders;
    for (std::size_t board = 0; board < jobs.size(); ++board)
        recorders.emplace_back(jobs[board], progress, stops[board]);

    QJsonArray pages;
    for (const LessonPage &page : lesson.pages)
        pages << recordPage(page, jobs[page.board].run, recorders[page.board]);
    QJsonArray runs;
    QStringList notes;
    for (std::size_t board = 0; board < jobs.size(); ++board) {
        runs << recorders[board].run();
        if (const QString note = recorders[board].note(); !note.isEmpty())
            notes << jobs[board].board().name + ": " + note;
    }
    return {{{"runs", runs}, {"pages", pages}}, notes.join(' ')};
}

} // namespace combosheet
