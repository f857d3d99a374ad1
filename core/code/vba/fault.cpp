#include "core/code/vba/fault.h"

namespace combosheet::vba {

static Text wordsForError(int number)
{
    switch (number) {
    case InvalidArgument:
        return Text::tr("Invalid procedure call or argument");
    case Overflow:
        return Text::tr("Overflow: the number is too large for its type.");
    case BadSubscript:
        return Text::tr("Subscript out of range");
    case FixedArray:
        return Text::tr("This array is fixed or temporarily locked");
    case DivisionByZero:
        return Text::tr("Division by zero");
    case TypeMismatch:
        return Text::tr("Type mismatch");
    case ResumeWithoutError:
        return Text::tr("Resume without error");
    case ObjectNotSet:
        return Text::tr("Object variable not set: give it an object with Set first.");
    case LoopNotStarted:
        return Text::tr("For loop not initialized");
    case InvalidNull:
        return Text::tr("Invalid use of Null");
    case ObjectRequired:
        return Text::tr("Object required");
    case MissingArgument:
        return Text::tr("Argument not optional");
    case WrongArguments:
        return Text::tr("Wrong number of arguments or invalid property assignment");
    case DuplicateKey:
        return Text::tr("This key is already associated with an element of this collection");
    default:
        return Text::tr("Application-defined or object-defined error");
    }
}

CodeError Fault::toCodeError() const
{
    CodeError error(place, message, number);
    error.isLimit = kind == Kind::Limit;
    return error;
}

void fail(int number)
{
    fail(number, wordsForError(number)());
}

void fail(int number, const std::string &message)
{
    throw Fault{Fault::Kind::Runtime, number, message, {}};
}

void refuse(const std::string &message)
{
    throw Fault{Fault::Kind::Refusal, std::nullopt, message, {}};
}

void refuseUnsupported(std::string_view construct)
{
    refuse(Text::tr("%1 is not defined, or is a part of Excel that ComboSheet cannot run.")(
        construct));
}

void failAtLimit(int number, const std::string &message)
{
    throw Fault{Fault::Kind::Limit, number, message, {}};
}

} // namespace combosheet::vba
