#include "core/teaching/lesson_facts.h"

#include "core/debug/variables.h"
#include "core/document/json_document.h"
#include "core/document/json_fields.h"
#include "core/document/moment.h"
#include "core/engine/scorer.h"
#include "core/io/parsing.h"
#include "core/io/tr.h"

namespace combosheet {
namespace {

void checkLineExists(const std::string &id, const Setup &setup)
{
    for (const Phase *phase : phasesOf(setup)) {
        if (std::ranges::count(scriptOf(phase, setup), id, &Line::id) > 0)
            return;
    }
    fail(
        Tr::tr(
            "The line \"%1\" is unknown. None of the methods that this board uses has such a line.")
            .arg(excerptOf(toQString(id))));
}

std::vector<StepNumber> hitsIn(const QJsonValue &value, const QString &key, const Run &run,
                               Progress &progress)
{
    const Breakpoint breakpoint = breakpointFromJson(objectIn(value, key), run.rules());
    validate(breakpoint, run.rules());
    if (const auto *id = std::get_if<Breakpoint::LineId>(&breakpoint.place))
        checkLineExists(*id, run.setup());
    return hitsOf(run, {breakpoint}, progress);
}

bool holdsAt(const Cursor &cursor, const QString &condition, Progress &progress)
{
    const Breakpoint there{std::string(cursor.step()->line->id), condition.toStdString()};
    validate(there, cursor.run().rules());
    return std::ranges::binary_search(hitsOf(cursor.run(), {there}, progress), cursor.number());
}

long long damageBy(const QString &color, const Run &run)
{
    const auto attacksOf = run.game().scorer->attacks;
    if (!attacksOf)
        return 0;
    for (const Attack &attack : attacksOf(run.result().waves, run.setup().stats)) {
        if (color == run.game().kindOf(attack.color)->name.english())
            return attack.amount;
    }
    return 0;
}

/// As the file would state it. Nothing if the question does not say how to find out.
std::optional<QString> answerOfRun(const QJsonObject &object, const LessonQuestion &question,
                                   const Cursor &after, Progress &progress)
{
    const QString stated = QString::number(question.answer);
    if (object.contains("of")) {
        const QString name = textIn(object["of"], "of");
        return holdsAt(after, name + " == " + stated, progress)
                   ? stated
                   : toQString(valueOfWatch(name.toStdString(), after));
    }
    if (object.contains("times"))
        return QString::number(hitsIn(object["times"], "times", after.run(), progress).size());
    if (object.contains("damage"))
        return QString::number(damageBy(textIn(object["damage"], "damage"), after.run()));

    QStringList holding;
    bool isAnyTested = false;
    for (int number = 0; const QJsonValue choice : listIn(object, "choices")) {
        const bool isTested = choice.toObject().contains("if");
        isAnyTested = isAnyTested || isTested;
        ++number;
        if (isTested ? holdsAt(after, textIn(choice["if"], "if"), progress)
                     : number == question.answer)
            holding << QString::number(number);
    }
    if (!isAnyTested)
        return std::nullopt;
    return holding.isEmpty() ? Tr::tr("none of the choices") : holding.join(", ");
}

} // namespace

StepNumber momentIn(const QJsonObject &object, const QString &key, const Run &run,
                    const QString &fallback, Progress &progress)
{
    if (!object[key].isObject())
        return stepOfMoment(run, object.contains(key) ? textIn(object[key], key) : fallback);
    const std::vector<StepNumber> hits = hitsIn(object[key], key, run, progress);
    if (hits.empty())
        fail(Tr::tr("The run never reaches the breakpoint in \"%1\".").arg(key));
    return hits.front();
}

bool confirmAnswer(const QJsonObject &object, const LessonQuestion &question,
                   const std::shared_ptr<const Run> &run, Progress &progress)
{
    const Cursor after(run, std::max<StepNumber>(1, question.reveal.value_or(run->stepCount())));
    const std::optional<QString> right = answerOfRun(object, question, after, progress);
    if (right && *right != QString::number(question.answer))
        fail(Tr::tr("The stated answer, %1, is not what the run gives: %2.")
                 .arg(question.answer)
                 .arg(*right));
    return right.has_value();
}

} // namespace combosheet
