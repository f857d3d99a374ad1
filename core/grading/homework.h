#pragma once

#include "core/check/code_check.h"
#include "core/document/settings.h"

namespace combosheet {

/// What a class was asked to do, and how it is checked.
struct Homework
{
    QString title;
    CodeCheckRequest request; ///< With no program.
    Settings settings;        ///< Those that the teacher has fixed. An adapter chooses the others.
    PhaseKeys phases;         ///< With none, all are marked.
    std::shared_ptr<const Dialect> dialect;                          ///< For scripts.
    std::chrono::milliseconds timeLimit = std::chrono::seconds(120); ///< For one submission.
    int threads = 0;                                                 ///< 0 for one a core.

    bool asksFor(std::string_view phase) const { return phases.empty() || phases.contains(phase); }
    PhaseKeys phasesLeftOut() const;
};

/// The phases of the game that can be marked, and Combo_Delete, which only a whole game has.
std::vector<const Phase *> markablePhases(const Game &game);

/// The rules and the boards of a lesson or a document. The phases are those that the lesson asks
/// for, or that the document's code has written. One of our lessons needs only its name, such as
/// "pad-4-queue". Throws Error.
Homework homeworkIn(const QString &path, const QString &language, Progress &progress);

} // namespace combosheet
