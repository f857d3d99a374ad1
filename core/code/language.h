#pragma once

#include "core/code/program.h"

#include <QStringList>

namespace combosheet {

/// An adapter for somebody's game, as far as we can write it.
struct Draft
{
    QString text;
    QString findings;               ///< A few sentences.
    std::vector<std::string> notes; ///< On loading the game.
    bool isUsable = false;          ///< If not, it has blanks to fill in.
};

/// Everything that tells one programming language from another, so that other code need not ask
/// which it has. A new one is a file in core/code/languages, and a line in languages.cpp there.
struct CodeLanguage
{
    /// Patterns for the editor. An empty one matches nothing.
    struct Syntax
    {
        QString comment;
        QString string;      ///< Its group "long" is three quotation marks that may span lines.
        QString keywords;    ///< With spaces between them.
        QString builtIns;    ///< Likewise: the names of its own that the editor completes.
        QString opensBlock;  ///< The next line is indented.
        QString closesBlock; ///< This line moves out.
        QString procedure;   ///< The start of a first line, up to the name.
        QString imports;     ///< Of the module %1. Without it, modules see each other unasked.
    };

    /// The parts of new code, which skeletonOf() puts together. Only the first is needed.
    struct Skeleton
    {
        QStringList (*emptyProcedure)(const QString &name, const QStringList &parameters);
        QString (*whereTheBoardIs)(const Rules &) = nullptr;
        QString (*placeOf)(const Layer *, const Rules &) = nullptr;
        QStringList (*waveLoop)(const Rules &) = nullptr; ///< Plays a board in a spreadsheet.
        int blankLines = 1;                               ///< Between two procedures.
    };

    QString key; ///< In the ids of commands, and in a lesson's hints.
    QString name;
    QStringList suffixes; ///< New files get the first.
    /// Throws CodeError if a file as a whole cannot be parsed.
    std::unique_ptr<Program> (*read)(const std::vector<SourceFile> &, const Rules &, Rights,
                                     Progress &);
    /// For an adapter that will be saved at that path. Throws CodeError.
    Draft (*draft)(const std::vector<SourceFile> &game, const QString &path, Progress &) = nullptr;

    QString commentMark;
    Syntax syntax;
    Skeleton skeleton;
    QStringList (*command)() = nullptr; ///< That runs a whole program, if this system has one.
    QString examplesBeginWith;
    bool ignoresCase = false;
    bool hasSquareBrackets = true; ///< a[1][2], and not a(1, 2).
    bool isForExcel = false;       ///< Its editor needs a code page, and "\r\n" after each line.
    bool needsAgreement = true;    ///< Its code can do whatever its user can.

    /// A sentence as lines of comment, short enough for the Code view.
    QStringList commentOf(const QString &sentence) const;
    /// Matches a procedure that has only blank lines, comments and `pass`. They are its group
    /// "body", and its name and parameters are "head".
    QString patternOfEmpty(const QString &procedure) const;
};

/// The list in core/code/languages/languages.cpp.
std::vector<const CodeLanguage *> &codeLanguages();
/// Null if the name ends as no file of code does.
const CodeLanguage *languageOfPath(const QString &path);
/// The first language, unless the name says otherwise: a workbook's modules have no suffix.
const CodeLanguage &languageOf(const SourceFile &file);
const CodeLanguage &languageOf(const std::vector<SourceFile> &code);
/// "*.bas *.xlsm *.py"
QString codeFilePatterns();

UserSource userSourceOf(const std::vector<SourceFile> &code);

} // namespace combosheet
