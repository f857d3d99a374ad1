#include "ui/drawing/web/recorded_parts.h"

#include "core/engine/faults.h"
#include "core/io/tr.h"
#include "ui/drawing/painting/code_painter.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/painting/syntax.h"
#include "ui/drawing/painting/variables_painter.h"

namespace combosheet {
namespace {

QJsonObject outlineOf(const Layer *layer, const Rules &rules)
{
    const Cell corner = sheetCell(rules, {layer, {}});
    QJsonArray columns;
    for (int column = 0; column < rules.size.columns; ++column)
        columns << toQString(columnName(corner.column + column));
    QJsonArray rows;
    for (int row = 0; row < rules.size.rows; ++row)
        rows << QString::number(corner.row + row + 1);
    return {{"key", toQString(layer->key)},
            {"title", toQString(layer->title())},
            {"range", toQString(rangeOf(rules, layer))},
            {"columns", columns},
            {"rows", rows}};
}

QString svgPathOf(const QPainterPath &path)
{
    constexpr std::array commands{"M", "L", "C", " "}; // By QPainterPath::ElementType.
    QString text;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element point = path.elementAt(index);
        text += commands[point.type] + QString("%1 %2").arg(qRound(point.x)).arg(qRound(point.y));
    }
    return text;
}

QJsonArray chipOf(const std::string &text, bool isChanged)
{
    return {toQString(text), isChanged};
}

QJsonObject recordOf(const ShownVariable &variable)
{
    QJsonObject recorded{{"name", toQString(variable.name)}};
    if (!variable.table || variable.table->cells.empty() || variable.table->cells[0].empty()) {
        recorded["rows"] = QJsonArray()
                           << (QJsonArray() << chipOf(variable.text, variable.isChanged));
        return recorded;
    }
    const ShownTable &table = *variable.table;
    QJsonArray rows;
    for (int row = 0; row < std::ssize(table.cells); ++row) {
        QJsonArray chips;
        for (int column = 0; column < std::ssize(table.cells[row]); ++column)
            chips << chipOf(table.cells[row][column],
                            std::ranges::count(table.changed, Cell{row, column}) > 0);
        rows << chips;
    }
    if (table.isCutShort)
        recorded["name"] = toQString(variable.name) + "…";
    recorded["rows"] = rows;
    recorded["firstColumn"] = table.firstColumn;
    if (table.hasRows)
        recorded["firstRow"] = table.firstRow;
    return recorded;
}

} // namespace

QJsonObject outlineOf(const Run &run)
{
    constexpr std::array verdicts{"", "untried", "right", "different"};
    QJsonArray layers;
    for (const Layer *layer : run.game().layers)
        layers << outlineOf(layer, run.rules());
    QJsonArray phases;
    std::vector<const Phase *> shown = phasesOf(Setup::defaults(run.game()));
    if (run.isUserCode(&ComboDelete))
        shown.push_back(&ComboDelete);
    for (const Phase *phase : shown) {
        const Standing standing = standingOf(phase, run);
        phases << QJsonObject{{"key", toQString(phase->key)},
                              {"summary", toQString(standing.summary())},
                              {"verdict", verdicts[static_cast<int>(standing.mark)]}};
    }
    QJsonArray segments;
    for (const Segment &segment : run.segments()) {
        const Phase &phase = *segment.phase;
        // One that changes the board is guided by what it reads, as Count_Delete is by Count.
        const bool isGuided = phase.writes == &BoardLayer && !phase.reads.empty();
        const Layer *atWork = isGuided ? phase.reads.back() : phase.writes;
        segments << QJsonObject{{"phase", toQString(phase.key)},
                                {"layer", layerNumberIn(run.game(), atWork)},
                                {"wave", segment.wave},
                                {"end", segment.end()}};
    }
    return {{"layers", layers},
            {"phases", phases},
            {"tallyTitle", run.game().wording(Tr::tr("Combos"), Tr::tr("Groups cleared"))},
            {"segments", segments},
            {"output", run.userPhases() ? recordOf(run.userPhases()->output()) : QJsonArray()}};
}

QJsonArray recordOf(const std::vector<std::string> &lines)
{
    QJsonArray recorded;
    for (const std::string &line : lines)
        recorded << toQString(line);
    return recorded;
}

QJsonObject recordOf(const CellLook &look, const Game &game)
{
    constexpr std::array faces{"blank", "orb", "number", "faint", "matched", "label"};
    constexpr std::pair<CellLook::Mark, const char *> markNames[] = {
        {CellLook::Read, "read"},
        {CellLook::Written, "written"},
        {CellLook::Wrong, "wrong"},
        {CellLook::Hidden, "hidden"},
    };
    QJsonArray marks;
    for (const auto &[mark, name] : markNames) {
        if (look.has(mark))
            marks << name;
    }
    QJsonArray joins;
    for (std::size_t side = 0; const Cell way : Sides) {
        if (look.joins & 1U << side++)
            joins << (way.row < 0      ? "up"
                      : way.row > 0    ? "down"
                      : way.column < 0 ? "left"
                                       : "right");
    }
    const QString text = look.face == CellLook::Face::Blank ? QString()
                         : look.face == CellLook::Face::Orb
                             ? toQString(game.kindOf(look.orb)->name())
                         : look.text.isEmpty() ? QString::number(look.number)
                                               : look.text;
    return {{"face", faces[static_cast<int>(look.face)]},
            {"orb", valueOf(look.orb)},
            {"color", look.orb == Orb::Empty ? 0 : static_cast<int>(look.color)},
            {"symbol", static_cast<int>(look.symbol)},
            {"text", text},
            {"joins", joins},
            {"marks", marks}};
}

QJsonObject listingOf(const Phase &phase, const Script &script)
{
    QJsonArray lines;
    for (const Line *line : script)
        lines << QJsonObject{
            {"id", toQString(line->id)}, {"text", indentedCode(*line)}, {"spans", QJsonArray()}};
    return {{"title", toQString(phase.key)}, {"lines", lines}};
}

QJsonObject listingOf(const SourceFile &file)
{
    constexpr std::array kinds{"keyword", "literal", "comment"};
    const Syntax syntax(languageOf(file));
    QJsonArray lines;
    int openQuote = 0;
    // A browser's tabs are eight wide, which a phone has no room for.
    for (const QString &line : toQString(file.text).replace('\t', "    ").split('\n')) {
        QJsonArray spans;
        for (const Syntax::Span &span : syntax.spansIn(line, openQuote))
            spans << QJsonArray{kinds[static_cast<int>(span.kind)], span.from, span.to};
        lines << QJsonObject{{"id", toQString(file.idOfLine(static_cast<int>(lines.size()) + 1))},
                             {"text", line},
                             {"spans", spans}};
    }
    return {{"title", toQString(file.shortName())}, {"lines", lines}};
}

QJsonArray guidesIn(const Snapshot &snapshot)
{
    constexpr std::array kinds{"route", "sweep", "robot", "robot-face"};
    QJsonArray guides;
    for (const Layer *layer : snapshot.game().layers) {
        for (const Guide &guide : guidesOn(snapshot, layer)) {
            guides << QJsonObject{{"layer", toQString(layer->key)},
                                  {"kind", kinds[static_cast<int>(guide.kind)]},
                                  {"path", svgPathOf(guide.path)}};
        }
    }
    return guides;
}

std::vector<QJsonObject> variablesIn(const Cursor &cursor)
{
    const VariablesPicture variables(cursor);
    std::vector<QJsonObject> recorded;
    for (const BuiltInVariable &variable : variables.builtIn) {
        QJsonArray chips;
        for (const BuiltInVariable::Item &item : variable.items)
            chips << chipOf(item.text, item.isChanged);
        recorded.push_back({{"name", toQString(variable.name)},
                            {"isList", variable.isList},
                            {"rows", QJsonArray() << chips}});
    }
    for (const ShownVariable &variable : variables.own)
        recorded.push_back(recordOf(variable));
    return recorded;
}

} // namespace combosheet
