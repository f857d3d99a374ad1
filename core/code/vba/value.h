#pragma once

#include "core/code/vba/budget.h"
#include "core/code/vba/fault.h"
#include "core/code/vba/unicode.h"

#include <memory>

namespace combosheet::vba {

struct DeclaredType;
struct RecordType;

/// The numbers go from narrow to wide. Variant is only ever declared: no value has that type.
enum class Type : unsigned char {
    Empty,
    Boolean,
    Byte,
    Integer,
    Long,
    LongLong,
    Single,
    Double,
    Currency,
    Date,
    String,
    Null,
    Missing,
    Array,
    Record,
    Object,
    Variant,
};

/// The part of a value that does not fit into a Value.
struct Body
{
    virtual ~Body() = default;
};

constexpr int CurrencyScale = 10'000;

struct Value
{
    Type type = Type::Empty;
    /// It came out of a Variant, so it widens instead of overflowing, and compares more freely.
    bool isVariant = false;
    union {
        long long whole = 0; ///< From Empty to LongLong. True is -1. Currency, in ten-thousandths.
        double real;         ///< Single, Double and Date.
    };
    std::shared_ptr<Body> body; ///< Null for Nothing and for "".

    bool isWhole() const { return type <= Type::LongLong; }
    bool isNumber() const { return type <= Type::Date; }
    bool isMissing() const { return type == Type::Missing; }
    std::u16string_view text() const;
    template<typename Kind>
    Kind &as() const
    {
        return static_cast<Kind &>(*body);
    }
};

struct Bounds
{
    long long lower = 0;
    long long upper = -1;

    std::size_t count() const { return static_cast<std::size_t>(upper - lower + 1); }
    bool operator==(const Bounds &) const = default;
};

/// An array, or a value of a user's Type.
struct Aggregate : Body
{
    Aggregate(std::vector<Bounds> dimensions, std::size_t count);

    std::vector<Bounds> bounds;             ///< None for a record, or before the first ReDim.
    std::vector<Value> items;               ///< The first index runs fastest, as in VBA.
    const DeclaredType *itemType = nullptr; ///< Null for Variant.
    const RecordType *record = nullptr;
    bool isFixed = false;
    bool wasLoopedOver = false; ///< By For Each, which may still be at it.
    Charge charge;
};

inline Value valueOfType(Type type, std::shared_ptr<Body> body = {})
{
    Value value;
    value.type = type;
    value.body = std::move(body);
    return value;
}

/// Does not check that it fits.
inline Value wholeValue(long long number, Type type = Type::Long)
{
    Value value;
    value.type = type;
    value.whole = number;
    return value;
}

inline Value truthValue(bool isTrue)
{
    return wholeValue(isTrue ? -1 : 0, Type::Boolean);
}

inline Value asVariant(Value value)
{
    value.isVariant = true;
    return value;
}

Value realValue(double number, Type type = Type::Double);
/// Rounds to whole ten-thousandths.
Value currencyValue(long double tenThousandths);
Value textValue(std::u16string text);
Value textValue(std::string_view text);
/// An array of Empty.
Value arrayValue(std::vector<Bounds> bounds);
Value listValue(std::vector<Value> items, long long lower = 0);
/// A copy that shares no array or record with the original, as assignment needs.
Value detached(Value value, int depth = 0);
/// Throws unless it is an array.
Aggregate &arrayIn(const Value &value);

} // namespace combosheet::vba
