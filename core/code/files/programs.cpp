#include "core/code/files/programs.h"

#include "core/code/code_run.h"
#include "core/io/tr.h"

#include <QRegularExpression>

namespace combosheet {
namespace {

/// Throws CodeError.
std::shared_ptr<Program> parseInItsLanguage(const std::vector<SourceFile> &files,
                                            const Rules &rules, Rights rights, Progress &progress)
{
    for (const SourceFile &file : files) {
        if (&languageOf(file) != &languageOf(files))
            fail(Tr::tr("%1 and %2 are in different languages.")
                     .arg(toQString(files.front().name), toQString(file.name)));
    }
    return languageOf(files).read(files, rules, rights, progress);
}

QString withItsPlace(const CodeError &error, const std::vector<SourceFile> &files)
{
    return toQString(nameOf(error.place, files) + ": " + error.what());
}

QStringList keysOfPhases(const Game &game)
{
    QStringList keys;
    for (const Phase *phase : replaceablePhases(game))
        keys << toQString(phase->key);
    return keys;
}

/// How many letters must be added, dropped, changed or swapped. Case and underscores do not count.
int slipsBetween(QString one, QString other)
{
    one = one.toLower().remove('_');
    other = other.toLower().remove('_');
    Grid<int> slips({static_cast<int>(other.size()) + 1, static_cast<int>(one.size()) + 1});
    for (const Cell cell : readingOrder(slips.size())) {
        const auto [row, column] = cell;
        int &least = slips[cell] = row + column;
        if (row > 0 && column > 0)
            least = std::min({slips[cell.above()] + 1, slips[cell.left()] + 1,
                              slips[cell.above().left()] + (one[row - 1] != other[column - 1])});
        if (row > 1 && column > 1 && one[row - 1] == other[column - 2]
            && one[row - 2] == other[column - 1])
            least = std::min(least, slips[{row - 2, column - 2}] + 1);
    }
    return slips.values().back();
}

/// A short name such as `counts` is close to a phase's by chance, but then something calls it.
QString noteOnMisspelling(const Program &program, const QString &phase, const QStringList &phases)
{
    const QString source = toQString(userSourceOf(program.files()).text);
    for (const std::string &spelling : program.procedureNames()) {
        const QString name = toQString(spelling);
        const int slips = slipsBetween(name, phase) - phase.contains('_');
        const QRegularExpression word("\\b" + QRegularExpression::escape(name) + "\\b");
        if (!phases.contains(name, Qt::CaseInsensitive)
            && (slips <= 0 || (slips == 1 && source.count(word) == 1)))
            return Tr::tr("%1 is not the name of a phase, so it is not checked. Did you mean %2?")
                .arg(name, name.isLower() ? phase.toLower() : phase);
    }
    return {};
}

/// Code for another game would be judged by the wrong rules. A plain word such as Group proves
/// nothing: it may be a helper.
QString noteOnOtherGame(const Program &program, const Game &game)
{
    const QStringList own = keysOfPhases(game);
    for (const Game *other : games()) {
        for (const QString &phase : keysOfPhases(*other)) {
            if (phase.contains('_') && !own.contains(phase) && program.has(phase.toStdString()))
                return Tr::tr(
                           "%1 is a phase of the game %2, but these are the rules of %3, so it "
                           "is not called. If that is not what you meant, choose the other game.")
                    .arg(phase, toQString(other->key), toQString(game.key));
        }
    }
    return {};
}

} // namespace

std::shared_ptr<Program> readProgram(const std::vector<SourceFile> &files, const Rules &rules,
                                     Progress &progress, Rights rights)
{
    try {
        return parseInItsLanguage(files, rules, rights, progress);
    } catch (const CodeError &error) {
        fail(withItsPlace(error, files));
    }
}

QString noteOnPhase(const Program &program, std::string_view phase, const Game &game)
{
    const QString note = toQString(program.noteOn(phase));
    if (!note.isEmpty() || program.has(phase))
        return note;
    return noteOnMisspelling(program, toQString(phase), keysOfPhases(game) << toQString(WaveStart));
}

QStringList notesOn(const Program &program, const Game &game)
{
    QStringList notes;
    bool hasAny = false;
    for (const Phase *phase : replaceablePhases(game)) {
        notes << noteOnPhase(program, phase->key, game);
        hasAny |= program.has(phase->key);
    }
    notes << noteOnPhase(program, WaveStart, game) << noteOnOtherGame(program, game);
    if (!hasAny)
        notes << Tr::tr("No phase is written yet. The phases are %1.")
                     .arg(keysOfPhases(game).join(", "));
    notes.removeAll(QString());
    return notes;
}

CodeOutcome runCode(const std::vector<SourceFile> &files, const Setup &setup, Progress &progress,
                    Rights rights)
{
    CodeOutcome outcome{files};
    try {
        const auto program = parseInItsLanguage(files, setup.rules, rights, progress);
        const auto [run, code] = CodeRun::record(program, setup, progress);
        outcome.run = run;
        outcome.remarks = notesOn(*program, *setup.rules.game);
        outcome.errors = program->syntaxErrors();

        if (!outcome.errors.empty())
            outcome.remarks << withItsPlace(outcome.errors.front(), files);
        for (const std::string &note : code->notes())
            outcome.remarks << toQString(note);
        for (const Fault &fault : code->faults()) {
            if (!fault.wrong && fault.place.file < std::ssize(files))
                outcome.errors.emplace_back(fault.place, fault.message);
        }
    } catch (const CodeError &error) {
        outcome.remarks = {withItsPlace(error, files)};
        outcome.errors = {error};
    } catch (const Error &error) {
        outcome.remarks = {error.what()};
    }
    return outcome;
}

} // namespace combosheet
