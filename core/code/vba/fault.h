#pragma once

#include "core/model/source.h"
#include "core/model/text.h"

namespace combosheet::vba {

/// What Err.Number says.
enum ErrorNumber {
    InvalidArgument = 5,
    Overflow = 6,
    OutOfMemory = 7,
    BadSubscript = 9,
    FixedArray = 10,
    DivisionByZero = 11,
    TypeMismatch = 13,
    ResumeWithoutError = 20,
    OutOfStack = 28,
    ObjectNotSet = 91,
    LoopNotStarted = 92,
    InvalidNull = 94,
    ObjectRequired = 424,
    MissingArgument = 449,
    WrongArguments = 450,
    DuplicateKey = 457,
    SheetError = 1004,
};

/// An error on its way up through the interpreter. Unlike a CodeError, which a host may throw
/// too, it is offered to On Error.
struct Fault
{
    enum class Kind {
        Runtime, ///< The only kind that On Error catches.
        Refusal, ///< Excel would not compile this, or we cannot run it.
        Limit,
    };

    Kind kind = Kind::Runtime;
    std::optional<int> number;
    std::string message;
    SourcePlace place; ///< Filled in by the statement that was running.

    CodeError toCodeError() const;
};

[[noreturn]] void fail(int number);
[[noreturn]] void fail(int number, const std::string &message);
[[noreturn]] void refuse(const std::string &message);
[[noreturn]] void refuseUnsupported(std::string_view construct);
[[noreturn]] void failAtLimit(int number, const std::string &message);

} // namespace combosheet::vba
