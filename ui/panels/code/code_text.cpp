#include "ui/panels/code/code_text.h"

#include "core/engine/phase.h"
#include "core/io/tr.h"
#include "ui/drawing/painting/syntax.h"

namespace combosheet {
namespace {

constexpr QStringView Opening = u"([{";
constexpr QStringView Closing = u")]}";

bool isBracket(const QString &code, int position)
{
    return position >= 0 && position < code.size()
           && (Opening.contains(code[position]) || Closing.contains(code[position]));
}

std::optional<int> partnerOf(int position, const QString &code)
{
    const bool opens = Opening.contains(code[position]);
    const QStringView deeper = opens ? Opening : Closing;
    const QStringView shallower = opens ? Closing : Opening;
    int depth = 0;
    for (int at = position; at >= 0 && at < code.size(); at += opens ? 1 : -1) {
        depth += deeper.contains(code[at]) ? 1 : shallower.contains(code[at]) ? -1 : 0;
        if (depth == 0)
            return shallower.indexOf(code[at]) == deeper.indexOf(code[position]) ? std::optional(at)
                                                                                 : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

QStringList namesIn(const QString &code, const CodeLanguage &language)
{
    static const QRegularExpression name(R"(\b[^\W\d]\w*)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    const QString bare = Syntax(language).bareCode(code);
    for (const QRegularExpressionMatch &match : name.globalMatch(bare))
        names << match.captured();
    names.removeDuplicates();
    return names;
}

QStringList namesBeside(const SourceFile &shown, const std::vector<SourceFile> &files,
                        const Game &game)
{
    QStringList names;
    for (const SourceFile &file : files) {
        if (&file != &shown)
            names << namesIn(toQString(file.text), languageOf(file));
    }
    for (const Phase *phase : game.phases)
        names << toQString(phase->key);
    if (languageOf(shown).hasSquareBrackets) {
        for (const Layer *layer : game.layers)
            names << toQString(layer->key);
    }
    return names;
}

std::optional<QString> nameBefore(int position, const QString &code, const CodeLanguage &language)
{
    const QString bare = Syntax(language).bareCode(code.left(position));
    if (bare.endsWith(u'·'))
        return std::nullopt;
    int start = position;
    while (start > 0 && (bare[start - 1].isLetterOrNumber() || bare[start - 1] == '_'))
        --start;
    return bare.sliced(start);
}

std::optional<BracketPair> bracketsAt(int position, const QString &code,
                                      const CodeLanguage &language)
{
    if (!isBracket(code, position - 1) && !isBracket(code, position))
        return std::nullopt;
    const QString bare = Syntax(language).bareCode(code);
    for (const int at : {position - 1, position}) {
        if (isBracket(bare, at))
            return BracketPair{at, partnerOf(at, bare)};
    }
    return std::nullopt;
}

} // namespace combosheet
