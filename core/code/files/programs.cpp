#include "core/code/files/programs.h"

#include "core/code/code_run.h"
#include "core/code/own_game.h"
#include "core/io/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace combosheet {
namespace {

/// Throws CodeError.
std::shared_ptr<Program> parseInItsLanguage(const std::vector<SourceFile> &files,
                                            const Rules &rules, Rights rights,
                                            const PhaseKeys &leftOut, Progress &progress)
{
    for (const SourceFile &file : files) {
        if (&languageOf(file) != &languageOf(files))
            fail(Tr::tr("%1 and %2 are in different languages.")
                     .arg(toQString(files.front().name), toQString(file.name)));
    }
    adapterIn(files); // A faulty settings line is told first.
    const std::shared_ptr<Program> program = languageOf(files).read(files, rules, rights, progress);
    program->leftOut = leftOut;
    try {
        if (program->kind() == CodeKind::Adapter) {
            proveAdapter(*program, rules, false, progress);
            learnHabits(*program, rules, progress);
            program->forget();
        }
    } catch (const CodeError &error) {
        const std::string why = withLikelyCause(error.what(), program->notesOnLoading());
        throw UnreadableCode({error.place, why}, program->files());
    }
    return program;
}

const std::vector<SourceFile> &filesBehind(const CodeError &error,
                                           const std::vector<SourceFile> &given)
{
    const auto *unreadable = dynamic_cast<const UnreadableCode *>(&error);
    return unreadable ? unreadable->files : given;
}

QString withItsPlace(const CodeError &error, const std::vector<SourceFile> &files)
{
    return toQString(nameOf(error.place, filesBehind(error, files)) + ": " + error.what());
}

QString noteOnAdapting(const std::vector<SourceFile> &files)
{
    if (hasHooks(files))
        return Tr::tr("To be an adapter, the file also needs a settings line, such as: %1")
            .arg(languageOf(files).commentMark + " combosheet rules=match3 size=8x8 colors=6");
    return readsInput(files) && !opensWindow(files)
               ? Tr::tr(
                   "If this is a whole game, \"combosheet adapt\" finds the board in it. If it "
                   "reads a board and prints an answer, add --judge or --input.")
               : Tr::tr("If this is a whole game, \"combosheet adapt\" finds the board in it.");
}

QStringList importedAmong(const std::vector<SourceFile> &files)
{
    QStringList paths;
    for (const SourceFile &file : files) {
        if (file.isImported)
            paths << toQString(file.name);
    }
    return paths;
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
                                     Progress &progress, Rights rights, const PhaseKeys &leftOut)
{
    try {
        return parseInItsLanguage(files, rules, rights, leftOut, progress);
    } catch (const CodeError &error) {
        const bool needsHint =
            mayBeGame(files) || (hasHooks(files) && kindOf(files) == CodeKind::Phases);
        throw Error(followedBy(withItsPlace(error, files).toStdString(),
                               needsHint ? noteOnAdapting(files).toStdString() : ""));
    }
}

QString noteOnPhase(const Program &program, std::string_view phase, const Game &game)
{
    const QString note = toQString(program.noteOn(phase));
    if (!note.isEmpty() || program.has(phase) || !program.mayHave(phase))
        return note;
    return noteOnMisspelling(program, toQString(phase), keysOfPhases(game) << toQString(WaveStart));
}

QStringList notesOn(const Program &program, const Game &game, bool isForWindow)
{
    QStringList notes;
    bool hasAny = false;
    QStringList keys;
    for (const Phase *phase : phasesOpenTo(program, game)) {
        notes << noteOnPhase(program, phase->key, game);
        hasAny |= program.has(phase->key);
        keys << toQString(phase->key);
    }
    notes << noteOnPhase(program, WaveStart, game) << noteOnOtherGame(program, game);
    if (!hasAny)
        notes << Tr::tr("No phase is written yet. The phases are %1.").arg(keys.join(", "));
    if (kindOf(program.files()) == CodeKind::Phases && (!hasAny || hasHooks(program.files())))
        notes << (isForWindow && !hasHooks(program.files()) ? QString()
                                                            : noteOnAdapting(program.files()));
    notes.removeAll(QString());
    return notes;
}

QString adapterPathFor(const QString &gamePath)
{
    const QFileInfo game(gamePath);
    const QString name = game.completeBaseName() + "_adapter."
                         + languageOf(SourceFile{gamePath.toStdString()}).suffixes.first();
    return game.fileName() == gamePath ? name : game.dir().filePath(name);
}

Draft draftAdapter(const std::vector<SourceFile> &game, const QString &path, Progress &progress)
try {
    if (hasHooks(game) || !languageOf(game).draft)
        fail(Tr::tr("No adapter can be drafted for %1. Either it is an adapter already, or it is "
                    "not a game in Python or VBA.")
                 .arg(toQString(game[0].shortName())));
    return languageOf(game).draft(game, path, progress);
} catch (const CodeError &error) {
    fail(withItsPlace(error, game));
}

CodeOutcome runCode(const std::vector<SourceFile> &files, const Setup &setup, Progress &progress,
                    Rights rights, const PhaseKeys &leftOut)
{
    CodeOutcome outcome{files};
    try {
        const auto program = parseInItsLanguage(files, setup.rules, rights, leftOut, progress);
        const auto [run, code] = CodeRun::record(program, setup, progress);
        outcome.run = run;
        outcome.remarks = notesOn(*program, *setup.rules.game, true);
        outcome.imported = importedAmong(program->files());
        outcome.notesOnLoading = program->notesOnLoading();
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
        outcome.imported = importedAmong(filesBehind(error, files));
    } catch (const Error &error) {
        outcome.remarks = {error.what()};
    }
    return outcome;
}

} // namespace combosheet
