#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace combosheet {

class Dialect;

/// A file of somebody's code, or a module of their workbook.
struct SourceFile
{
    static constexpr std::size_t MaxBytes = std::size_t{256} * 1024;

    std::string name;
    std::string text; ///< UTF-8, with \n for a line break.
    /// The Attribute lines that the VBA editor hides, which tell a workbook's modules apart.
    std::string attributes;
    /// In the first module of a workbook: its cells and named ranges, as JSON.
    std::string sheets;
    /// In the first file of a script: how it reads a board, and answers.
    std::shared_ptr<const Dialect> dialect;
    /// In the first file of a submission whose run goes back to its author: the one folder, other
    /// than its language's own, that the code may read.
    std::string home;
    bool isImported = false; ///< It runs only if another file imports it.

    std::string shortName() const { return name.substr(name.find_last_of("/\\") + 1); }
    /// As steps and breakpoints name a line: "mine.bas:15".
    std::string idOfLine(int line) const { return shortName() + ':' + std::to_string(line); }
    /// 0 if it is no line of this file.
    int lineOfId(std::string_view id) const
    {
        const std::string start = shortName() + ':';
        int line = 0;
        if (id.starts_with(start))
            std::from_chars(id.data() + start.size(), id.data() + id.size(), line);
        return line;
    }

    bool operator==(const SourceFile &) const = default;
};

/// What a condition needs to know of somebody's code, to tell their names from ours.
struct UserSource
{
    std::string text; ///< Of all its files.
    bool ignoresCase = false;
    bool hasSquareBrackets = true;
};

struct SourcePlace
{
    int file = 0; ///< Among the program's files.
    int line = 0; ///< From 1. 0 if no line is to blame.

    auto operator<=>(const SourcePlace &) const = default;
};

/// Somebody's code could not go on. what() says why, in a beginner's words and without the place.
struct CodeError : std::runtime_error
{
    CodeError(SourcePlace where, const std::string &why, std::optional<int> code = {})
        : std::runtime_error(why), place(where), number(code)
    {
    }

    static CodeError atLimit(SourcePlace where, const std::string &why)
    {
        CodeError error(where, why);
        error.isLimit = true;
        return error;
    }

    SourcePlace place;
    std::optional<int> number; ///< VBA's Err.Number.
    bool isLimit = false;      ///< It ran out of steps, time or room. Code cannot catch this.
};

} // namespace combosheet
