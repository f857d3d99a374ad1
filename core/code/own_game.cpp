#include "core/code/own_game.h"

#include "core/code/code_run.h"
#include "core/io/tr.h"
#include "core/model/letters.h"
#include "core/model/random.h"

#include <QDir>
#include <QRegularExpression>

namespace combosheet {

namespace {

QRegularExpressionMatch find(const QString &pattern, const SourceFile &file)
{
    using enum QRegularExpression::PatternOption;
    return QRegularExpression(pattern, MultilineOption | CaseInsensitiveOption)
        .match(toQString(file.text));
}

bool anyHas(const QString &pattern, const std::vector<SourceFile> &code)
{
    return std::ranges::any_of(code, [&](const SourceFile &file) {
        return !file.isImported && find(pattern, file).hasMatch();
    });
}

bool hasHooksIn(const SourceFile &file)
{
    const QString pattern = R"(^ *((def|(public |private )?(sub|function)) +%1\b|%1 *=))";
    return !file.isImported && find(pattern.arg("put_board"), file).hasMatch()
           && find(pattern.arg("get_board"), file).hasMatch();
}

QRegularExpressionMatch settingsLineIn(const SourceFile &file)
{
    return hasHooksIn(file) ? find(R"(^[ \t]*[#'][ \t]*combosheet([ \t].*=.*|[ \t]*)$)", file)
                            : QRegularExpressionMatch();
}

std::string asAdaptersFault(const std::string &cause)
{
    return followedBy(Text::tr("The mistake is in the adapter, and not in the game.")(), cause);
}

} // namespace

bool hasHooks(const std::vector<SourceFile> &code)
{
    return std::ranges::any_of(code, hasHooksIn);
}

CodeKind kindOf(const std::vector<SourceFile> &code)
{
    if (!code.empty() && code.front().dialect)
        return CodeKind::Script;
    const auto isAdapter = [](const SourceFile &file) { return settingsLineIn(file).hasMatch(); };
    return std::ranges::any_of(code, isAdapter) ? CodeKind::Adapter : CodeKind::Phases;
}

Settings Adapter::under(const Settings &stronger) const
{
    // Another game has its own smallest group, and may have no hidden rows.
    const bool isOtherGame = stronger.has("rules") && &stronger.game() != &settings.game();
    return (isOtherGame ? settings.without("min-group").without("hidden-rows") : settings)
        .overriddenBy(stronger);
}

std::optional<Adapter> adapterIn(const std::vector<SourceFile> &code)
{
    static const QRegularExpression garbage(R"((?i)\bgarbage *= *(\S*))");
    for (int number = 0; number < std::ssize(code); ++number) {
        const QRegularExpressionMatch match = settingsLineIn(code[number]);
        if (!match.hasMatch())
            continue;
        const QString before = toQString(code[number].text).first(match.capturedStart());
        Adapter adapter{{number, static_cast<int>(before.count('\n')) + 1}};
        try {
            QString line = match.captured();
            const QString choice = garbage.match(line).captured(1).toLower();
            if (line.contains(garbage) && choice != "on" && choice != "off")
                failChoice("garbage", choice, "on, off");
            adapter.allowsGarbage = choice != "off";
            adapter.settings = parseSettingsLine(line.remove(garbage)).value_or(Settings());
            adapter.settings.dealtSetup();
        } catch (const Error &error) {
            throw CodeError(adapter.place, error.what());
        }
        return adapter;
    }
    return std::nullopt;
}

// Any program may have a `count` or a `group`. As a phase, it needs no parameters but ours, and
// stands in a file that can be imported without reading input.
bool mayBeGame(const std::vector<SourceFile> &code)
{
    if (code.empty() || !languageOf(code).command || code.front().dialect || hasHooks(code))
        return false;
    QStringList ours{"colors", "min_group", "hidden_rows"};
    for (const Game *game : games()) {
        for (const Layer *layer : game->layers)
            ours << toQString(layer->key);
    }
    QStringList plainNames;
    QStringList ownNames;
    for (const Phase *phase : allPhases()) {
        if (phase != &ComboDelete && phase->role != Role::Move)
            (toQString(phase->key).contains('_') ? ownNames : plainNames) << toQString(phase->key);
    }
    const QString plainPhase =
        QString(R"(^(def (%1)\((\s*((%2)\b|\*|\w+[^,)=]*=)[^,)]*,?)++\s*\))"
                R"(|from .* import .*\b(%1)\b|(%1) *=.*(\.(%1)$|lambda|partial)))")
            .arg(plainNames.join('|'), ours.join('|'));
    const bool hasPhase =
        anyHas(R"(\b()" + ownNames.join('|') + R"()\b)", code)
        || (anyHas(plainPhase, code) && !anyHas(R"(^\w.*(\binput\(|stdin\.read))", code));
    const auto importsAllOfNeighbour = [](const SourceFile &file) {
        const QString module = find(R"(^from (\w+) import \*)", file).captured(1);
        return QFileInfo(toQString(file.name)).dir().exists(module + ".py");
    };
    return !hasPhase && (std::ranges::none_of(code, importsAllOfNeighbour) || opensWindow(code));
}

bool opensWindow(const std::vector<SourceFile> &code)
{
    return anyHas(R"(^\s*(import|from) .*\b(tkinter|pygame|pyxel|turtle|curses)\b)", code);
}

bool readsInput(const std::vector<SourceFile> &code)
{
    return anyHas(R"(\binput *\(|\bstdin\b|\bopen *\( *(0|.\w+\.in\b))", code);
}

std::vector<SourceFile> asScript(std::vector<SourceFile> code,
                                 std::shared_ptr<const Dialect> dialect)
{
    if (mayBeGame(code))
        code.front().dialect = std::move(dialect);
    return code;
}

std::vector<SourceFile> asDocumentHolds(std::vector<SourceFile> code)
{
    const bool isAdapter = kindOf(code) == CodeKind::Adapter;
    for (SourceFile &file : code)
        file = {file.shortName(), file.text, file.attributes, isAdapter ? file.sheets : ""};
    return code;
}

std::string rulesInWords(const Rules &rules)
{
    const Game &game = *rules.game;
    std::string words =
        Text::tr("It is checked by the “%1” rules, on a board of %2 with %3 colours.")(
            game.key, nameOf(rules.size), rules.colors);
    words = followedBy(words, game.rule());
    if (rules.minGroup != game.defaultRules.minGroup || game.hasGravity)
        words = followedBy(words, Text::tr("A group needs at least %1 pieces.")(rules.minGroup));
    if (rules.hiddenRows > 0)
        words = followedBy(
            words, Text::tr("The number of hidden rows at the top is %1.")(rules.hiddenRows));
    return words;
}

std::string withLikelyCause(const std::string &error,
                            const std::vector<std::string> &notesOnLoading)
{
    const bool lacksName =
        toQString(error).contains(QRegularExpression("(Name|Attribute|Import)Error"));
    return followedBy(error, lacksName && !notesOnLoading.empty() ? notesOnLoading.front() : "");
}

CodeError misshapenBoardAt(SourcePlace place, Size size)
{
    return {place, asAdaptersFault(Text::tr("Its get_board must give back %1 rows of %2 cells, "
                                            "since the board is %2x%1.")(size.rows, size.columns))};
}

CodeError changedBoardAt(SourcePlace place, Cell cell, const CellValue &given,
                         const CellValue &returned)
{
    const auto shown = [](const CellValue &value) {
        return value == CellValue() ? "0" : textOf(value);
    };
    return {place, asAdaptersFault(Text::tr("Its put_board was given %2 in %1, but its get_board "
                                            "gave back %3 there.")(nameOf(cell), shown(given),
                                                                   shown(returned)))};
}

Rehearsal rehearse(const Program &program, Execution &execution, std::string_view procedure,
                   const Board &board, const Rules &rules, bool isRecording,
                   const Progress &progress)
{
    constexpr long long StepsToRecord = 30'000;
    const std::vector<SourceFile> files = program.files();
    Sheet sheet(*rules.game, board);
    Tracer trace(sheet, progress);
    SheetHost host(files, rules, isRecording ? StepsToRecord : 0, progress);
    host.beginPhase(nullptr, sheet, trace);
    execution.call(procedure, &BoardLayer, host);
    return {Sheet(*rules.game, sheet.board()), host.clues()};
}

void proveAdapter(Program &program, const Rules &rules, bool withGarbage, Progress &progress)
{
    const Orb garbage = withGarbage ? rules.game->orbThatJoinsNothing() : Orb::Empty;
    const bool meetsHoles =
        program.has("Drop_Combo") || !adapterIn(program.files())->alwaysRefills();
    const std::unique_ptr<Execution> execution = program.start(1, progress);
    Random random;
    for (int number = 0; number < (meetsHoles ? 4 : 2); ++number) {
        Board board(rules.size);
        for (const Cell cell : readingOrder(rules.size))
            board[cell] =
                number > 1 && random.below(3) == 0 ? Orb::Empty : random.color(rules.colors);
        if (garbage != Orb::Empty)
            board[Cell()] = garbage;
        try {
            rehearse(program, *execution, {}, board, rules, false, progress);
        } catch (const CodeError &error) {
            std::string why = error.what();
            if (!why.starts_with(asAdaptersFault({})))
                why = followedBy(
                    Text::tr("The adapter cannot put a %1 board with %2 colours into the game and "
                             "read it back.")(nameOf(rules.size), rules.colors),
                    why);
            if (garbage != Orb::Empty)
                why = followedBy(why, Text::tr("If your game has no garbage, add garbage=off to "
                                               "the settings line.")());
            throw CodeError(error.place, why);
        }
    }
}

// Without this, a piece that is copied down and not erased above would pass for a refill.
void learnHabits(Program &program, const Rules &rules, Progress &progress)
{
    const std::unique_ptr<Execution> execution = program.start(1, progress);
    for (const Role role : {Role::Clear, Role::Drop}) {
        const std::string_view key = phaseFor(*rules.game, role)->key;
        const Board board(rules.size, role == Role::Clear ? orbOf(rules.colors) : Orb::Empty);
        try {
            if (!program.has(key))
                continue;
            const Board after =
                rehearse(program, *execution, key, board, rules, false, progress).after.board();
            if (after == board
                || (role == Role::Clear && std::ranges::count(after.values(), Orb::Empty) > 0))
                program.neverRefilling.insert(key);
        } catch (const CodeError &error) {
            if (error.isLimit)
                return; // The check will meet that too, and tell of it.
        }
    }
}

} // namespace combosheet
