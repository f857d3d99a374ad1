#include "app/commands.h"
#include "app/console.h"
#include "core/code/files/code_files.h"
#include "core/code/files/programs.h"
#include "core/io/tr.h"

#include <QFileInfo>

namespace combosheet {

static ExitCode adaptGame(const Invocation &invocation)
{
    const QString game = invocation.onlyArgument("GAME");
    const QString path =
        invocation.has("output") ? invocation.value("output") : adapterPathFor(game);
    QStringList notes;
    const std::vector<SourceFile> files = readSources(game, &notes);
    refuseToReplace(game, path);
    if (!invocation.has("output") && QFileInfo::exists(path))
        fail(
            Tr::tr("%1 exists already. To replace it, or to write another file, name that with -o.")
                .arg(path));

    const Draft draft = draftAdapter(files, path == "-" ? game : path, ProgressMeter().progress());
    for (const std::string &note : draft.notes)
        notes << toQString(note);
    std::ranges::for_each(notes, printNote);
    if (path == "-") {
        printNote(draft.findings);
        printBytes(draft.text.toUtf8());
    } else {
        saveSource(draft.text.toStdString(), path, FileStyle::at(path));
        const auto option = [](const QString &file) {
            return "--code " + (file.contains(' ') ? '"' + file + '"' : file);
        };
        const QString code =
            option(path) + (languageOf(files).isForExcel ? ' ' + option(game) : "");
        printLine(draft.findings + '\n');
        printLine((draft.isUsable
                       ? Tr::tr("The draft is in %1. To check your game with it: %2")
                       : Tr::tr("The draft is in %1. Fill in its blanks, and then run: %2"))
                      .arg(path, "combosheet check " + code));
    }
    return draft.isUsable ? ExitCode::Done : ExitCode::Differs;
}

Command adaptCommand()
{
    return {
        "adapt",
        "GAME [-o FILE]",
        Tr::tr("Finds the board in a game that you have written, and drafts an adapter for it."),
        "combosheet adapt my_game.py",
        {{"output", "FILE",
          Tr::tr("The file to write, or - to print it (default: beside the game)."), "o"}},
        adaptGame};
}

} // namespace combosheet
