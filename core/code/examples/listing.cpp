// A file in the folder "methods" is named GAME_..._METHOD, or common_... if it suits any game. A
// comment such as [queue.visit] ends the line that stands for that line of pseudocode; [.visit]
// stands for any whose id ends so. A game may borrow another's files. Its file named just GAME then
// holds the helpers that must differ.
#include "core/code/examples/listing.h"

#include "core/code/code_run.h"
#include "core/code/examples/definitions.h"
#include "core/io/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace combosheet {
namespace {

constexpr char ExamplesFolder[] = ":/manual/resources/examples/code/";
constexpr char MethodsFolder[] = ":/manual/resources/examples/code/methods/";

/// "_two_pass", or nothing if the phase has no methods.
QString methodSuffixOf(const Phase *phase, const Methods &methods)
{
    return phase->choice ? '_' + toQString(methods.*phase->choice).replace('-', '_') : QString();
}

Definition *procedureFor(const Phase *phase, Definitions &definitions)
{
    const auto found = std::ranges::find_if(definitions, [&](const Definition &definition) {
        return definition.isProcedure && isSameKey(definition.name.toStdString(), phase->key);
    });
    return found == definitions.end() ? nullptr : &*found;
}

QFileInfoList methodFiles(const QStringList &patterns)
{
    return QDir(MethodsFolder).entryInfoList(patterns, QDir::Files);
}

/// The game's file that has the phase under these methods.
Definitions fileFor(const Phase *phase, const Game &game, const Methods &methods,
                    const CodeLanguage &language)
{
    const QString rest = "_*" + methodSuffixOf(phase, methods) + '.' + language.suffixes.first();
    const QString key = toQString(phase->key);
    const QRegularExpression head(language.syntax.procedure + QRegularExpression::escape(key)
                                      + "\\(",
                                  QRegularExpression::CaseInsensitiveOption);
    std::vector<std::string_view> owners{game.key, "common"};
    owners.insert(owners.end(), game.borrowsExamplesFrom.begin(), game.borrowsExamplesFrom.end());
    for (const std::string_view owner : owners) {
        for (const QFileInfo &file : methodFiles({toQString(owner) + rest})) {
            if (linesOfExample(file.filePath()).filter(head).isEmpty())
                continue;
            Definitions definitions = definitionsIn(MethodsFolder + toQString(game.key) + '.'
                                                    + language.suffixes.first());
            std::ranges::move(definitionsIn(file.filePath()), std::back_inserter(definitions));
            return definitions;
        }
    }
    return {};
}

/// A grouping method is written once, for all games. The game's file for its default method says
/// which cells are in play and what follows, and is made to call the chosen one instead.
Definitions withBorrowedGrouping(const Phase *phase, const Setup &setup,
                                 const CodeLanguage &language)
{
    static const QRegularExpression call(R"((GroupBy|group_by_)\w+)");
    const Game &game = *setup.rules.game;
    Definitions definitions = fileFor(phase, game, game.defaultMethods, language);
    const QFileInfoList lenders =
        methodFiles({'*' + methodSuffixOf(phase, setup.methods) + '.' + language.suffixes.first()});
    if (definitions.empty() || lenders.isEmpty())
        return {};
    const Definitions lent = definitionsIn(lenders.first().filePath());
    const auto method = std::ranges::find_if(
        lent, [](const Definition &definition) { return definition.name.contains(call); });
    if (method == lent.end())
        return {};
    procedureFor(phase, definitions)->lines.replaceInStrings(call, method->name);
    definitions.insert(definitions.end(), lent.begin(), lent.end());
    return definitions;
}

QRegularExpressionMatch tagsOn(const QString &line)
{
    static const QRegularExpression tags(R"( +['#] \[([-.a-z ]+)\]$)");
    return tags.match(line);
}

/// The phase's own procedure stays first. The algorithm follows, and then the small helpers.
Definitions withHelpersLast(Definitions definitions)
{
    const auto hasTags = [](const Definition &definition) {
        return std::ranges::any_of(definition.lines,
                                   [](const QString &line) { return tagsOn(line).hasMatch(); });
    };
    const auto first = std::ranges::find_if(definitions, &Definition::isProcedure);
    std::ranges::stable_partition(first + 1, definitions.end(), hasTags);
    return definitions;
}

ListingLine withoutTags(const QString &line, const Script &script)
{
    const QRegularExpressionMatch match = tagsOn(line);
    ListingLine listed{line.chopped(match.capturedLength()).toStdString()};
    for (const QString &tag : match.captured(1).split(' ', Qt::SkipEmptyParts)) {
        for (const Line *pseudocode : script) {
            const QString id = toQString(pseudocode->id);
            if (tag.startsWith('.') ? id.endsWith(tag) : id == tag)
                listed.lineIds.emplace_back(pseudocode->id);
        }
    }
    return listed;
}

/// A new game may have a phase of its own under the name of one of ours.
bool followsScript(const std::vector<ListingLine> &listing)
{
    return std::ranges::any_of(listing,
                               [](const ListingLine &line) { return !line.lineIds.empty(); });
}

} // namespace

std::vector<ListingLine> listingOf(const Phase *phase, const Setup &setup,
                                   const CodeLanguage &language)
{
    Definitions available = phase->choice == &Methods::grouping
                                ? withBorrowedGrouping(phase, setup, language)
                                : fileFor(phase, *setup.rules.game, setup.methods, language);
    const Definition *procedure = procedureFor(phase, available);
    if (!procedure)
        return {};

    const Script script = scriptOf(phase, setup);
    const ExampleConstants constants = constantsOfSetup(setup);
    std::vector<ListingLine> listing;
    for (const Definition &definition : withHelpersLast(neededBy(*procedure, available))) {
        if (definition.isProcedure && !listing.empty())
            listing.emplace_back();
        for (const QString &line : definition.lines)
            listing.push_back(withoutTags(withConstants(line, constants), script));
    }
    return followsScript(listing) ? listing : std::vector<ListingLine>();
}

std::optional<SourceFile> exampleOf(const Phase *phase, const Setup &setup,
                                    const CodeLanguage &language)
{
    const std::vector<ListingLine> listing = listingOf(phase, setup, language);
    if (listing.empty() || std::ranges::count(replaceablePhases(*setup.rules.game), phase) == 0)
        return std::nullopt;

    QString title = toQString(phase->key) + ": " + toQString(phase->purpose());
    if (const Method *method = phase->methodUnder(setup.methods))
        title += QString(" (%1: %2)").arg(toQString(method->key), toQString(method->summary()));
    QStringList lines = language.commentOf(title);
    if (!language.examplesBeginWith.isEmpty())
        lines << language.examplesBeginWith;
    lines << QString();
    for (const ListingLine &line : listing)
        lines << toQString(line.text);
    const QString name = toQString(phase->key).toLower() + methodSuffixOf(phase, setup.methods)
                         + '.' + language.suffixes.first();
    return SourceFile{name.toStdString(), lines.join('\n').toStdString() + '\n'};
}

std::optional<SourceFile> wholeExampleOf(const Rules &rules, const CodeLanguage &language)
{
    const QString name = toQString(rules.game->key) + '.' + language.suffixes.first();
    const ExampleConstants constants = constantsOfRules(rules);
    std::string text;
    for (const QString &line : linesOfExample(ExamplesFolder + name))
        text += withConstants(line, constants).toStdString() + '\n';
    if (text.empty())
        return std::nullopt;
    return SourceFile{name.toStdString(), text};
}

} // namespace combosheet
