#include "core/code/vba/conversion.h"

#include "core/code/vba/shown_values.h"
#include "core/code/vba/syntax.h"

#include <QDate>
#include <QLocale>

#include <cmath>
#include <sstream>

namespace combosheet::vba {

bool fits(long long number, Type type)
{
    switch (type) {
    case Type::Byte:
        return number >= 0 && number <= 255;
    case Type::Integer:
        return number >= -32768 && number <= 32767;
    case Type::Long:
        return number >= -2147483648LL && number <= 2147483647;
    default:
        return true;
    }
}

void failToFit(long long number, Type type)
{
    const int bits = type == Type::Integer ? 15 : 31;
    fail(Overflow,
         Text::tr("Overflow: %1 does not fit the type %2, which holds %3 to %4.")(
             number, typeNameOf(valueOfType(type)), type == Type::Byte ? 0 : -(1LL << bits),
             type == Type::Byte ? 255 : (1LL << bits) - 1));
}

double roundedToEven(double number)
{
    return std::nearbyint(number);
}

std::optional<double> takeNumber(std::string_view &text)
{
    std::size_t end = 0;
    const auto isAt = [&](std::string_view choices) {
        return end < text.size() && choices.find(text[end]) != choices.npos;
    };
    const auto skipDigits = [&] {
        const std::size_t start = end;
        while (end < text.size() && isDigit(text[end]))
            ++end;
        return end - start;
    };

    // These give the bits, so &HFFFF is -1.
    if (const std::string mark = lowered(std::string(text.substr(0, 2))); isAmong(mark, "&h &o")) {
        unsigned long long bits = 0;
        const auto read = std::from_chars(text.data() + 2, text.data() + text.size(), bits,
                                          mark == "&h" ? 16 : 8);
        if (read.ec != std::errc())
            return std::nullopt;
        text.remove_prefix(static_cast<std::size_t>(read.ptr - text.data()));
        return bits <= 0xFFFF       ? static_cast<short>(bits)
               : bits <= 0xFFFFFFFF ? static_cast<int>(bits)
                                    : static_cast<double>(static_cast<long long>(bits));
    }

    end += isAt("+-");
    std::size_t digits = skipDigits();
    if (isAt(".")) {
        ++end;
        digits += skipDigits();
    }
    if (const std::size_t mantissaEnd = end; isAt("eE")) {
        ++end;
        end += isAt("+-");
        if (skipDigits() == 0)
            end = mantissaEnd;
    }
    if (digits == 0)
        return std::nullopt;

    // A stream, because strtod() would follow the user's locale.
    std::istringstream stream{std::string(text.substr(0, end))};
    stream.imbue(std::locale::classic());
    double number = 0;
    if (!(stream >> number))
        return std::nullopt;
    text.remove_prefix(end);
    return number;
}

std::optional<double> numberIn(std::u16string_view text)
{
    Budget::spend(text.size() * 8);
    std::string narrow = toUtf8(text);
    narrow.erase(0, narrow.find_first_not_of(' '));
    std::string_view rest = narrow;
    const std::optional<double> number = takeNumber(rest);
    return rest.find_first_not_of(' ') == rest.npos ? number : std::nullopt;
}

Value currencyIn(const std::string &digits)
{
    std::istringstream stream(digits + (digits.find_first_of("eE") == digits.npos ? "e4" : ""));
    stream.imbue(std::locale::classic());
    long double number = 0;
    stream >> number;
    return currencyValue(stream.str() == digits ? number * CurrencyScale : number);
}

long double toScaled(const Value &value)
{
    if (value.type == Type::Currency)
        return static_cast<long double>(value.whole);
    return value.isWhole() ? static_cast<long double>(value.whole) * CurrencyScale
                           : toDouble(value) * CurrencyScale;
}

double toDouble(const Value &value)
{
    if (value.type == Type::Currency)
        return static_cast<double>(value.whole) / CurrencyScale;
    if (value.isNumber())
        return value.isWhole() ? static_cast<double>(value.whole) : value.real;
    if (value.type == Type::Object)
        return toDouble(plain(value));
    if (value.type != Type::String)
        fail(value.type == Type::Null ? InvalidNull : TypeMismatch);
    if (const std::optional<double> number = numberIn(value.text()))
        return *number;
    fail(TypeMismatch, Text::tr("Type mismatch: %1 is not a number.")(shown(value)));
}

long long toWhole(const Value &value, Type type)
{
    if (value.type == Type::Boolean && type == Type::Byte)
        return value.whole & 255;
    long long number = 0;
    if (value.isWhole()) {
        number = value.whole;
    } else {
        const double rounded = roundedToEven(toDouble(value));
        if (rounded < -0x1p63 || rounded >= 0x1p63)
            fail(Overflow);
        number = static_cast<long long>(rounded);
    }
    if (!fits(number, type))
        failToFit(number, type);
    return number;
}

bool toTruth(const Value &value)
{
    if (value.isWhole())
        return value.whole != 0;
    if (value.type == Type::Object)
        return toTruth(plain(value));
    if (value.type == Type::String) {
        const std::u16string word = lowered(toText(value));
        if (word == u"true" || word == u"false")
            return word == u"true";
    }
    return toDouble(value) != 0;
}

static std::string spelledReal(const Value &value)
{
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    stream.precision(value.type == Type::Single ? 7 : 15);
    stream << std::uppercase << (value.real == 0 ? 0.0 : value.real);
    return stream.str();
}

static QDate firstDate()
{
    return {1899, 12, 30};
}

static std::string spelledCurrency(long long scaled)
{
    const auto [units, rest] = std::lldiv(scaled, CurrencyScale);
    std::string decimals = std::to_string(CurrencyScale + std::abs(rest)).replace(0, 1, ".");
    decimals.erase(decimals.find_last_not_of("0.") + 1);
    return (scaled < 0 ? "-" : "") + std::to_string(std::abs(units)) + decimals;
}

/// As American Excel writes one.
static std::u16string spelledDate(double days)
{
    const double day = std::trunc(days);
    const QTime time = QTime(0, 0).addSecs(qRound(std::abs(days - day) * SecondsPerDay));
    const QString date = day == 0 ? "" : firstDate().addDays(qint64(day)).toString("M/d/yyyy ");
    const QString clock = days == day && day != 0 ? "" : QLocale::c().toString(time, "h:mm:ss AP");
    return (date + clock).trimmed().toStdU16String();
}

double today()
{
    return static_cast<double>(firstDate().daysTo(QDate::currentDate()));
}

std::u16string toText(const Value &value)
{
    switch (value.type) {
    case Type::Empty:
        return {};
    case Type::Boolean:
        return value.whole ? u"True" : u"False";
    case Type::Single:
    case Type::Double:
        return toUtf16(spelledReal(value));
    case Type::Currency:
        return toUtf16(spelledCurrency(value.whole));
    case Type::Date:
        return spelledDate(value.real);
    case Type::String:
        Budget::spend(value.text().size() * sizeof(char16_t));
        return std::u16string(value.text());
    case Type::Object:
        return toText(plain(value));
    case Type::Null:
        fail(InvalidNull);
    default:
        if (!value.isWhole())
            fail(TypeMismatch);
        return toUtf16(std::to_string(value.whole));
    }
}

Value converted(const Value &value, Type type)
{
    switch (type) {
    case Type::Boolean:
        return truthValue(toTruth(value));
    case Type::Single:
    case Type::Double:
    case Type::Date:
        return realValue(toDouble(value), type);
    case Type::Currency:
        return currencyValue(toScaled(value));
    case Type::String:
        return value.type == type ? valueOfType(type, value.body) : textValue(toText(value));
    default:
        return wholeValue(toWhole(value, type), type);
    }
}

static std::string nameOfType(Type type)
{
    constexpr const char *Names[] = {
        "Empty", "Boolean", "Byte", "Integer", "Long",  "LongLong", "Single", "Double", "Currency",
        "Date",  "String",  "Null", "Error",   "Array", "Type",     "Object", "Variant"};
    return Names[static_cast<int>(type)];
}

std::string typeNameOf(const Value &value)
{
    if (value.type == Type::Object)
        return value.body ? std::string(value.as<Object>().typeName()) : "Nothing";
    if (value.type == Type::Record)
        return value.as<Aggregate>().record->name;
    if (value.type != Type::Array)
        return nameOfType(value.type);
    const DeclaredType *itemType = value.as<Aggregate>().itemType;
    return nameOfType(itemType ? itemType->type : Type::Variant) + "()";
}

} // namespace combosheet::vba
