#pragma once

#include "core/debug/breakpoint.h"
#include "core/document/expectation.h"
#include "core/document/lesson_draft.h"

namespace combosheet {

/// One tab of a document.
struct NamedBoard
{
    QString name;
    Setup setup;
    Position position;
    std::vector<Breakpoint> breakpoints;
    QString notes;
    QJsonObject otherKeys; ///< What its file held besides, to be saved again.
    Expectation expect;

    bool operator==(const NamedBoard &) const = default;
};

/// What a document holds, as plain data. It has at least one board.
struct Workbook
{
    std::vector<NamedBoard> boards;
    int current = 0; ///< The tab on top.
    QJsonObject otherKeys;
    std::vector<SourceFile> code; ///< Its owner's phases, for every board.
    std::optional<LessonDraft> lesson;

    /// One that is too broken even for a draft stays among the other keys.
    bool hasLesson() const { return lesson || otherKeys.contains("lesson"); }

    // The lesson's pages follow their boards.
    void renameBoard(int index, const QString &name);
    void removeBoardsIf(const std::function<bool(int index)> &isDoomed);

    bool operator==(const Workbook &) const = default;
};

} // namespace combosheet
