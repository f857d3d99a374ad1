#include "core/code/files/programs.h"

#include "core/code/code_run.h"
#include "core/io/tr.h"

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

QStringList notesOn(const Program &program, const Game &game)
{
    QStringList notes;
    QStringList keys;
    bool hasAny = false;
    for (const Phase *phase : replaceablePhases(game)) {
        notes << toQString(program.noteOn(phase->key));
        keys << toQString(phase->key);
        hasAny |= program.has(phase->key);
    }
    notes << toQString(program.noteOn(WaveStart));
    if (!hasAny)
        notes << Tr::tr("No phase is written yet. The phases are %1.").arg(keys.join(", "));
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
            if (!fault.wrong)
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
