#include "core/code/vba/library.h"

namespace combosheet::vba {

std::optional<Value> constantNamed(std::string_view key)
{
    static const std::map<std::string_view, std::string_view> texts = {
        {"vbcrlf", "\r\n"}, {"vbnewline", "\r\n"}, {"vbcr", "\r"},           {"vblf", "\n"},
        {"vbtab", "\t"},    {"vbnullstring", ""},  {"vbnullchar", {"\0", 1}}};
    // clang-format off
    static const std::map<std::string_view, int> numbers = {
        {"vbblack", 0}, {"vbred", 0xFF}, {"vbgreen", 0xFF00}, {"vbyellow", 0xFFFF},
        {"vbblue", 0xFF0000}, {"vbmagenta", 0xFF00FF}, {"vbcyan", 0xFFFF00}, {"vbwhite", 0xFFFFFF},

        {"vbempty", 0}, {"vbnull", 1}, {"vbinteger", 2}, {"vblong", 3}, {"vbsingle", 4},
        {"vbdouble", 5}, {"vbcurrency", 6}, {"vbdate", 7}, {"vbstring", 8}, {"vbobject", 9},
        {"vberror", 10}, {"vbboolean", 11}, {"vbvariant", 12}, {"vbbyte", 17}, {"vblonglong", 20},
        {"vbarray", 8192}, {"vbobjecterror", -2147221504},
        {"vbbinarycompare", 0}, {"vbtextcompare", 1}, {"binarycompare", 0}, {"textcompare", 1},

        {"vbokonly", 0}, {"vbokcancel", 1}, {"vbyesnocancel", 3}, {"vbyesno", 4},
        {"vbcritical", 16}, {"vbquestion", 32}, {"vbexclamation", 48}, {"vbinformation", 64},
        {"vbdefaultbutton1", 0}, {"vbdefaultbutton2", 256},
        {"vbok", 1}, {"vbcancel", 2}, {"vbyes", 6}, {"vbno", 7},

        {"xlup", Up}, {"xldown", Down}, {"xltoleft", ToLeft}, {"xltoright", ToRight},
        {"xlshiftup", Up}, {"xlshiftdown", Down}, {"xlshifttoleft", ToLeft},
        {"xlshifttoright", ToRight}, {"xla1", 1}, {"xlr1c1", -4150},
        {"xlpasteall", -4104}, {"xlpastevalues", -4163}, {"xlvalues", -4163},
        {"xlpasteformats", -4122}, {"xlpastespecialoperationnone", NoFormat},
        {"xlcalculationautomatic", -4105}, {"xlcalculationmanual", -4135}, {"xlmanual", -4135},
        {"xldefault", -4143}, {"xlwait", 2}, {"xlnorthwestarrow", 1},
        {"xldisabled", 0}, {"xlinterrupt", 1}, {"xlerrorhandler", 2},
        {"vbkeyreturn", 13}, {"vbkeyshift", 16}, {"vbkeyescape", 27}, {"vbkeyspace", 32},
        {"vbkeyleft", 37}, {"vbkeyup", 38}, {"vbkeyright", 39}, {"vbkeydown", 40},

        {"xlnone", NoFormat}, {"xlcolorindexnone", NoFormat}, {"xlpatternnone", NoFormat},
        {"xllinestylenone", NoFormat}, {"xlunderlinestylenone", NoFormat},
        {"xlautomatic", -4105}, {"xlcolorindexautomatic", -4105}, {"xlsolid", 1},
        {"xlpatternsolid", 1}, {"xlcontinuous", 1}, {"xldash", -4115}, {"xldot", -4118},
        {"xldouble", -4119}, {"xlhairline", 1}, {"xlthin", 2}, {"xlmedium", -4138}, {"xlthick", 4},
        {"xldiagonaldown", 5}, {"xldiagonalup", 6}, {"xledgeleft", 7}, {"xledgetop", 8},
        {"xledgebottom", 9}, {"xledgeright", 10}, {"xlinsidevertical", 11},
        {"xlinsidehorizontal", 12}, {"xlcenter", -4108}, {"xlhaligncenter", -4108},
        {"xlvaligncenter", -4108}, {"xlleft", -4131}, {"xlright", -4152}, {"xltop", -4160},
        {"xlbottom", -4107}, {"xlgeneral", 1}, {"xlunderlinestylesingle", 2},
        {"xlthemecolordark1", 1}, {"xlthemecolorlight1", 2}, {"xlthemecolordark2", 3},
        {"xlthemecolorlight2", 4}, {"xlthemecoloraccent1", 5}, {"xlthemecoloraccent2", 6},
        {"xlthemecoloraccent3", 7}, {"xlthemecoloraccent4", 8}, {"xlthemecoloraccent5", 9},
        {"xlthemecoloraccent6", 10},
    };
    // clang-format on

    if (key == "empty" || key == "null")
        return asVariant(valueOfType(key == "empty" ? Type::Empty : Type::Null));
    if (const auto text = texts.find(key); text != texts.end())
        return textValue(text->second);
    if (const auto number = numbers.find(key); number != numbers.end())
        return wholeValue(number->second);
    return std::nullopt;
}

} // namespace combosheet::vba
