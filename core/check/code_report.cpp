#include "core/check/code_check.h"

#include "core/engine/faults.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

#include <QJsonArray>

#include <cmath>

namespace combosheet {
namespace {

QJsonValue cellValueToJson(const CellValue &value)
{
    if (const auto *number = std::get_if<double>(&value); number && std::isfinite(*number))
        return *number;
    if (const auto *truth = std::get_if<bool>(&value))
        return *truth;
    // A blank cell is 0, as in every other field.
    return value == CellValue() ? QJsonValue(0) : toQString(textOf(value));
}

QJsonObject faultToJson(const Fault &fault, const std::vector<SourceFile> &files,
                        const Rules &rules)
{
    QJsonObject object{{"wave", fault.wave},
                       {"line", fault.place.line > 0 ? fault.place.line : QJsonValue()},
                       {"file", toQString(files[fault.place.file].name)},
                       {"message", toQString(fault.message)}};
    if (fault.errorNumber)
        object["number"] = *fault.errorNumber;
    if (fault.wrong) {
        const std::vector<Address> &cells = fault.wrong->cells;
        const std::optional<int> expected = fault.wrong->expected;
        object["cell"] = cells.empty() ? QJsonValue() : toQString(nameOf(rules, cells.front()));
        object["expected"] = expected ? *expected : QJsonValue();
        if (fault.placeToShow() != fault.place)
            object["lead"] = fault.placeToShow().line;
        if (fault.placeToShow().file != fault.place.file)
            object["lead_file"] = toQString(files[fault.placeToShow().file].name);
        object["actual"] = cells.empty() ? QJsonValue() : cellValueToJson(fault.actual);
    }
    return object;
}

QString boardOf(const PhaseVerdict &verdict)
{
    const Setup &setup = verdict.setup;
    return toQString(toLetters(setup.cells.value_or(verdict.fault->board), *setup.rules.game));
}

QString linesOfLeads(const Fault &fault, const Program &program)
{
    std::set<SourcePlace> places{fault.place};
    for (const CodeStep &lead : fault.leads)
        places.insert(lead.place);
    QString lines;
    for (const SourcePlace place : places) {
        const QString text = toQString(program.files()[place.file].text);
        if (place.line > 0)
            lines += "  " + toQString(lineInWords(place, program.files())) + ": "
                     + text.section('\n', place.line - 1, place.line - 1).trimmed() + '\n';
    }
    return lines;
}

} // namespace

QJsonObject codeRunToJson(const CodeRun &run, const Rules &rules)
{
    QJsonArray output;
    for (const std::string &line : run.output())
        output << toQString(line);
    QJsonValue error;
    QJsonArray mistakes;
    for (const Fault &fault : run.faults()) {
        QJsonObject object = faultToJson(fault, run.files(), rules);
        object["phase"] = toQString(fault.procedure);
        if (fault.wrong)
            mistakes << object;
        else
            error = object;
    }
    return {{"output", output}, {"error", error}, {"mistakes", mistakes}};
}

QJsonObject codeCheckToJson(const CodeCheckResult &result, const Program &program,
                            const Rules &rules)
{
    QJsonObject phases;
    for (const PhaseVerdict &verdict : result.phases) {
        QJsonObject object;
        if (verdict.fault) {
            object = faultToJson(*verdict.fault, program.files(), rules);
            object["board"] = boardOf(verdict);
            object["seed"] = qint64{verdict.setup.seed};
        }
        object["verdict"] = toQString(keyOf(verdict.kind));
        phases[toQString(verdict.phase)] = object;
    }
    QJsonObject object{{"phases", phases}, {"boards", result.boards}};
    if (!result.rules.isEmpty())
        object["rules"] = result.rules;
    return object;
}

QString whereItFails(const PhaseVerdict &verdict)
{
    const Setup &setup = verdict.setup;
    const QString seed = QString::number(setup.seed);
    const bool needsSkyfall =
        setup.rules.skyfall == Skyfall::Random
        && (verdict.fault->wave > 1
            || verdict.phase == phaseFor(*setup.rules.game, Role::Refill)->key);
    return setup.isDealt()
               ? Tr::tr("Seed: %1").arg(seed)
               : Tr::tr("Board: %1")
                     .arg(boardOf(verdict) + (needsSkyfall ? " --skyfall on --seed " + seed : ""));
}

QString faultWithBoard(const PhaseVerdict &verdict, const QString &linesBetween)
{
    return toQString(verdict.fault->sentence) + '\n' + linesBetween + whereItFails(verdict);
}

QString reportOf(const CodeCheckResult &result, const Program &program)
{
    std::size_t longest = 0;
    for (const PhaseVerdict &verdict : result.phases)
        longest = std::max(longest, verdict.phase.size());
    QString verdicts;
    QString faults;
    for (const PhaseVerdict &verdict : result.phases) {
        if (!verdict.isOpen)
            continue;
        verdicts += toQString(verdict.phase).leftJustified(static_cast<int>(longest) + 2)
                    + toQString(choiceOf(verdict.kind).summary()) + '\n';
        if (verdict.fault)
            faults += '\n' + faultWithBoard(verdict, linesOfLeads(*verdict.fault, program)) + '\n';
    }
    if (result.passes())
        faults = '\n' + result.coverage + '\n';
    return verdicts + faults + (result.rules.isEmpty() ? QString() : '\n' + result.rules + '\n');
}

Workbook failingBoardsOf(const CodeCheckResult &result)
{
    Workbook workbook;
    for (const PhaseVerdict &verdict : result.phases) {
        if (!verdict.fault)
            continue;
        NamedBoard board{.name = toQString(verdict.phase), .setup = verdict.setup};
        board.notes = faultWithBoard(verdict);
        if (verdict.phase != WaveStart)
            board.position = endOfPhaseIn(*verdict.fault);
        workbook.boards.push_back(board);
    }
    return workbook;
}

} // namespace combosheet
