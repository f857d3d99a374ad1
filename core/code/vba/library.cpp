#include "core/code/vba/library.h"

#include "core/code/vba/application.h"
#include "core/code/vba/conversion.h"
#include "core/code/vba/range.h"
#include "core/code/vba/syntax.h"

namespace combosheet::vba {
namespace {

Value boundOf(const Invocation &call, long long Bounds::*side)
{
    const Value array = plain(call.required(0));
    const std::vector<Bounds> &bounds = arrayIn(array).bounds;
    const long long dimension = call.wholeOr(1, 1);
    if (dimension < 1 || dimension > std::ssize(bounds))
        fail(BadSubscript);
    return wholeValue(bounds[dimension - 1].*side);
}

long long varTypeOf(const Value &value)
{
    constexpr int Numbers[] = {0, 11, 17, 2, 3, 20, 4, 5, 6, 7, 8, 1, 10, 8192, 36, 9, 12};
    const Type type = value.type;
    if (type != Type::Array)
        return Numbers[static_cast<int>(type)];
    const DeclaredType *itemType = arrayIn(value).itemType;
    return 8192 + Numbers[static_cast<int>(itemType ? itemType->type : Type::Variant)];
}

/// A range stands for its value here, but other objects for themselves.
Value inspected(const Invocation &call)
{
    return Range::in(call.required(0)) ? plain(call.required(0)) : call.required(0);
}

Value isNumeric(const Invocation &call)
{
    const Value value = inspected(call);
    return truthValue((value.isNumber() && value.type != Type::Date)
                      || (value.type == Type::String && numberIn(value.text())));
}

Value choose(const Invocation &call)
{
    const long long index = call.whole(0);
    return index >= 1 && index < std::ssize(call.values) ? asVariant(call.values[index])
                                                         : valueOfType(Type::Null);
}

Value firstThatHolds(const Invocation &call)
{
    for (std::size_t index = 0; index < call.values.size(); index += 2) {
        if (toTruth(call.values[index]))
            return asVariant(call.required(index + 1));
    }
    return valueOfType(Type::Null);
}

/// Nobody is asked: the answer is OK, or Yes.
Value showMessage(const Invocation &call)
{
    call.environment.print(toUtf8(call.text(0, "prompt")));
    const long long buttons = call.wholeOr(0, 1, "buttons") & 7;
    return wholeValue(buttons == 3 || buttons == 4 ? 6 : 1);
}

/// Of "0:00:01", as a part of a day.
Value timeValue(const Invocation &call)
{
    const std::string text = toUtf8(call.text(0));
    std::string_view rest = text;
    double seconds = 0;
    for (const double unit : {3600, 60, 1}) {
        seconds += unit * takeNumber(rest).value_or(0);
        rest.remove_prefix(rest.starts_with(':'));
    }
    return realValue(seconds / SecondsPerDay, Type::Date);
}

Value doNothing(const Invocation &)
{
    return {};
}

Value activeSheet(const Invocation &call)
{
    return worksheetOf(call.environment, call.environment.sheets.active());
}

Value timeOfDay(const Invocation &call)
{
    return realValue(++call.environment.clock / SecondsPerDay, Type::Date);
}

constexpr Builtin GeneralFunctions[] = {
    {"array", [](const Invocation &call) { return listValue(call.values, call.arrayBase); }},
    {"lbound", [](const Invocation &call) { return boundOf(call, &Bounds::lower); }},
    {"ubound", [](const Invocation &call) { return boundOf(call, &Bounds::upper); }},
    {"isarray",
     [](const Invocation &call) { return truthValue(inspected(call).type == Type::Array); }},
    {"isempty",
     [](const Invocation &call) { return truthValue(inspected(call).type == Type::Empty); }},
    {"isnull",
     [](const Invocation &call) { return truthValue(inspected(call).type == Type::Null); }},
    {"iserror", [](const Invocation &call) { return truthValue(call.optional(0).isMissing()); }},
    {"ismissing", [](const Invocation &call) { return truthValue(call.optional(0).isMissing()); }},
    {"isobject",
     [](const Invocation &call) { return truthValue(call.required(0).type == Type::Object); }},
    {"isnumeric", isNumeric},
    {"typename", [](const Invocation &call) { return textValue(typeNameOf(call.optional(0))); }},
    {"vartype", [](const Invocation &call) { return wholeValue(varTypeOf(inspected(call))); }},
    {"cvar", [](const Invocation &call) { return asVariant(plain(call.required(0))); }},
    {"iif",
     [](const Invocation &call) {
         return asVariant(call.required(toTruth(call.required(0)) ? 1 : 2));
     }},
    {"choose", choose},
    {"switch", firstThatHolds},
    {"createobject",
     [](const Invocation &call) {
         return call.environment.containers.create(toUtf8(call.text(0, "class")));
     }},
    {"msgbox", showMessage},
    {"timer",
     [](const Invocation &call) {
         return realValue(call.environment.clock += 0.25, Type::Single);
     }},
    {"date", [](const Invocation &) { return realValue(today(), Type::Date); }},
    {"now",
     [](const Invocation &call) { return realValue(today() + timeOfDay(call).real, Type::Date); }},
    {"time", timeOfDay},
    {"timevalue", timeValue},
    {"timeserial",
     [](const Invocation &call) {
         return realValue((call.real(0) * 3600 + call.real(1) * 60 + call.real(2)) / SecondsPerDay,
                          Type::Date);
     }},
    {"doevents", doNothing},
    {"beep", doNothing},
    {"application", [](const Invocation &call) { return theApplication(call.environment); }},
    {"err", [](const Invocation &call) { return theErrObject(call.environment); }},
    {"debug", [](const Invocation &call) { return theDebugObject(call.environment); }},
    {"[sheet]", activeSheet},
};

Value tickCount(const Invocation &call)
{
    constexpr double MillisecondsPerSecond = 1000;
    return wholeValue(toLong(realValue((call.environment.clock += 0.25) * MillisecondsPerSecond)));
}

/// What games declare from Windows to pace themselves. No key is ever down.
constexpr Builtin WindowsFunctions[] = {
    {"sleep", doNothing},
    {"gettickcount", tickCount},
    {"gettickcount64", tickCount},
    {"timegettime", tickCount},
    {"getasynckeystate", [](const Invocation &) { return wholeValue(0, Type::Integer); }},
};

} // namespace

const Builtin *windowsFunctionNamed(std::string_view key)
{
    const auto found = std::ranges::find(WindowsFunctions, key, &Builtin::key);
    return found == std::end(WindowsFunctions) ? nullptr : found;
}

const Builtin *builtinNamed(std::string_view key)
{
    for (const auto &table :
         {std::span<const Builtin>(GeneralFunctions), numberFunctions(), textFunctions()}) {
        if (const auto found = std::ranges::find(table, key, &Builtin::key); found != table.end())
            return &*found;
    }
    return nullptr;
}

Value Builtin::call(const Invocation &invocation, bool hasDollar) const
{
    for (std::size_t index = 0; index < manner.nullable && !hasDollar; ++index) {
        if (invocation.optional(index).type == Type::Null)
            return asVariant(valueOfType(Type::Null));
    }
    Value result = run(invocation);
    result.isVariant |= manner.givesVariant && !hasDollar;
    return result;
}

} // namespace combosheet::vba
