#pragma once

#include "core/debug/stepping.h"
#include "core/document/workbook.h"

namespace combosheet {

struct Lesson;

/// What to export. Each format takes what it needs.
struct ExportJob
{
    Workbook workbook;              ///< The board is the current one.
    std::shared_ptr<const Run> run; ///< Of that board.
    std::optional<StepNumber> at;   ///< Without it, the starting board.
    std::optional<StepNumber> from;
    std::optional<StepNumber> to;
    bool layers = false; ///< A table holds the whole sheet, not only the board.
    bool digits = false; ///< A table holds numbers, not letters.
    std::optional<Pace> pace;
    std::optional<double> frameTime; ///< In seconds.
    QStringList panels;
    double scale = 1;
    bool isOfAllBoards = false; ///< Every board of the workbook. The run may then be null.
    std::shared_ptr<const Lesson> lesson; ///< If set, this is written, and the run may be null.

    /// The current board, or all of them.
    std::span<const NamedBoard> boards() const
    {
        return isOfAllBoards ? std::span(workbook.boards) : std::span(&board(), 1);
    }
    const NamedBoard &board() const { return workbook.boards[workbook.current]; }
    StepNumber step() const { return at.value_or(run->startStep()); }
    Sheet sheet() const;
    /// The setup with the board of that moment typed in. A move that has begun is left out.
    Setup setup() const;
    /// The steps that a pace stops at, from `first` up to `to`. Throws Error if it goes by
    /// breakpoints, and none is hit there.
    std::vector<StepNumber> frames(StepNumber first, Pace framePace, Progress &progress) const;
};

/// What a writer makes of a job.
struct Written
{
    Written(QByteArray contents, QString remark = {})
        : bytes(std::move(contents)), note(std::move(remark))
    {
    }

    QByteArray bytes;
    QString note; ///< What the user should know of them, if anything.
};

struct Format
{
    enum class Kind {
        Document,
        Table,
        Workbook,
        Code,
        Tests,
        Link,
        Picture,
        Slides,
        WebPage,
        Handout
    };
    using Writer = std::function<Written(const ExportJob &, Progress &)>;

    QString key;
    QString extension; ///< Without the dot. Empty for links.
    QString title;
    Kind kind = Kind::Document;
    const Game *game = nullptr; ///< Links only.
    QString missingPackage;     ///< Empty when built in.
    Writer write;
    QStringList options;     ///< Those of `export` that it heeds, besides the moment.
    double usualScale = 1;   ///< In the window, which asks for a sharp picture.
    bool hasPages = false;   ///< A range of moments gives a numbered file for each.
    bool holdsSuite = false; ///< It heeds ExportJob::isOfAllBoards.
    QString fileName{"%1"};  ///< Without the extension. A test runner finds only names of its kind.

    bool holdsLesson() const { return kind == Kind::WebPage || kind == Kind::Handout; }
};

/// The message for a feature whose library was absent when the program was built.
QString missingPackageMessage(const QString &package);

} // namespace combosheet
