#include "core/code/python/python_events.h"

#include "core/code/own_game.h"
#include "core/document/json_fields.h"
#include "core/io/tr.h"

namespace combosheet {

PythonEvent kindOfEvent(const QJsonArray &event)
{
    static const QStringList kinds{
        "step",   "read", "write", "store", "skip",    "returned",  "variable", "call",
        "return", "at",   "count", "print", "file",    "procedure", "passed",   "progress",
        "draft",  "done", "error", "shape", "adapter", "exit",      "input",    "limit"};
    const qsizetype index = kinds.indexOf(event.at(0).toString());
    return index < 0 ? PythonEvent::Exit : static_cast<PythonEvent>(index);
}

SourcePlace placeOfEvent(const QJsonArray &event)
{
    return {event.at(1).toInt(), event.at(2).toInt()};
}

static QString pythonLimitInWords(const QString &limit)
{
    if (limit == "depth") {
        return Tr::tr("The calls went more than %L1 deep. Does a function call itself without end?")
            .arg(Host::MaxCallDepth);
    }
    return Tr::tr("MemoryError: the code needs more than %1 GB of memory. Does a list grow "
                  "without end?")
        .arg(PythonMemoryGigabytes);
}

static QString wrongShapeInWords(const QJsonArray &event, const Rules &rules)
{
    const QString key = toQString(rules.game->layers.at(event.at(3).toInt())->key);
    const QString rule = kindOfEvent(event) == PythonEvent::Returned
                             ? Tr::tr("The grid returned for “%1” must have %2 rows of %3 cells.")
                             : Tr::tr("“%1” must be left with %2 rows of %3 cells.");
    const QJsonArray lengths = event.at(4).toArray();
    int row = 0;
    while (row < lengths.size() && lengths.at(row).toInt() == rules.size.columns)
        ++row;

    QString fault;
    if (lengths.size() != rules.size.rows)
        fault = Tr::tr("Its number of rows is %1.").arg(lengths.size());
    else if (lengths.at(row).toInt() < 0)
        fault = Tr::tr("Its row [%1] is not a list.").arg(row);
    else
        fault = Tr::tr("Its row [%1] has the length %2.").arg(row).arg(lengths.at(row).toInt());
    return rule.arg(key).arg(rules.size.rows).arg(rules.size.columns) + ' ' + fault;
}

void throwIfFailure(const QJsonArray &event, const Rules &rules)
{
    QString why;
    switch (kindOfEvent(event)) {
    case PythonEvent::Limit:
        if (event.at(3).toString() == "steps")
            throw endlessLoopAt(placeOfEvent(event), event.at(4).toInteger());
        throw CodeError::atLimit(placeOfEvent(event),
                                 pythonLimitInWords(event.at(3).toString()).toStdString());
    case PythonEvent::Error:
        why = toQString(
            followedBy(event.at(3).toString().toStdString(), hintInWords(event.at(4).toArray())));
        break;
    case PythonEvent::Shape:
        why = wrongShapeInWords(event, rules);
        break;
    case PythonEvent::Exit:
        why = Tr::tr("The code called `exit()`. To leave a function, use `return`.");
        break;
    case PythonEvent::Input:
        why = Tr::tr("`input()` cannot be used here, because there is nowhere to type. Move it "
                     "under the line `if __name__ == \"__main__\":`");
        break;
    default:
        return;
    }
    throw CodeError(placeOfEvent(event), why.toStdString());
}

static CellValue cellFromPython(const QJsonValue &value)
{
    if (value.isDouble())
        return value.toDouble();
    if (value.isBool())
        return value.toBool();
    if (value.isString())
        return value.toString().toStdString();
    return {};
}

static QJsonValue cellForPython(const CellValue &value)
{
    if (const auto *number = std::get_if<double>(&value))
        return *number; // Qt writes a whole number without a point, so it arrives as an int.
    if (const auto *truth = std::get_if<bool>(&value))
        return *truth;
    if (const auto *text = std::get_if<std::string>(&value); text && !text->empty())
        return toQString(*text);
    return 0;
}

static void deliverCells(const QJsonArray &event, PythonEvent kind, const Rules &rules, Host &host)
{
    const bool isWrite = kind == PythonEvent::Write;
    const Layer *layer = rules.game->layers.at(event.at(1).toInt());
    const QJsonArray items = event.at(2).toArray();
    for (qsizetype index = 0; index < items.size(); index += isWrite ? 2 : 1) {
        const int cell = std::clamp(items.at(index).toInt(), 0, rules.size.area() - 1);
        const Address address{layer, rules.size.cellAt(cell)};
        if (isWrite)
            host.write(address, cellFromPython(items.at(index + 1)));
        else if (kind == PythonEvent::Store)
            host.noteIdleWrite(address);
        else
            host.read(address);
    }
}

static ReturnedGrids gridsReturnedIn(const QJsonArray &event, const Rules &rules)
{
    ReturnedGrids returned{.place = placeOfEvent(event),
                           .layer = rules.game->layers.at(event.at(3).toInt()),
                           .couldWriteInPlace = event.at(5).toBool()};
    for (const QJsonValue cells : event.at(6).toArray()) {
        std::vector<CellValue> &grid = returned.grids.emplace_back();
        for (int index = 0; index < rules.size.area(); ++index)
            grid.push_back(cellFromPython(cells[index]));
    }
    if (returned.grids.empty())
        returned.misfit = wrongShapeInWords(event, rules).toStdString();
    return returned;
}

/// Reads what tree_of() in resources/python/values.py makes.
static int codeOfTree(const QJsonValue &tree, ValueTexts &texts)
{
    using Kind = UserValue::Kind;
    static const QStringList kinds{"name", "blank", "number", "truth", "text",  "list",
                                   "grid", "tuple", "set",    "pairs", "fields"};
    if (tree.isDouble())
        return std::clamp(tree.toInt(), -ValueTexts::LargestNumber, ValueTexts::LargestNumber);
    if (tree.isBool())
        return texts.codeOf({Kind::Truth, tree.toBool() ? "True" : "False", tree.toBool() * 1.0});
    if (!tree.isArray())
        return texts.codeOf(UserValue{.line = "None"});

    const QJsonArray parts = tree.toArray();
    UserValue value{.kind = Kind(std::max<qsizetype>(0, kinds.indexOf(parts.at(0).toString()))),
                    .line = parts.at(1).toString().toStdString(),
                    .number = parts.at(3).toDouble(),
                    .text = parts.at(3).toString().toStdString(),
                    .length = parts.at(4).toInt(),
                    .isCutShort = parts.at(2).toBool(),
                    .hasSquareBrackets = true};
    for (const QJsonValue item : parts.at(3).toArray())
        value.items.push_back(codeOfTree(item, texts));
    for (const QJsonValue key : parts.at(5).toArray())
        value.keys.push_back(codeOfTree(key, texts));
    return texts.codeOf(std::move(value));
}

static void deliverVariable(const QJsonArray &event, Host &host)
{
    static const QStringList mentions{"whole", "items", "nothing"};
    const QString word = event.at(1).toString();
    const Variable::Kind kind = word == "local"    ? Variable::Kind::Local
                                : word == "module" ? Variable::Kind::OfModule
                                                   : Variable::Kind::WrappedIndex;
    host.noteVariable(kind, event.at(2).toString().toStdString(),
                      codeOfTree(event.at(4), host.values()),
                      Mention(std::max<qsizetype>(0, mentions.indexOf(event.at(3).toString()))));
}

void deliverEvent(const QJsonArray &event, const Rules &rules, Host &host)
{
    const auto textAt = [&](int index) { return event.at(index).toString().toStdString(); };
    switch (const PythonEvent kind = kindOfEvent(event)) {
    case PythonEvent::Step:
        return host.endStep(placeOfEvent(event), event.at(3).toInt());
    case PythonEvent::Count:
        return host.countSteps(event.at(3).toInteger(), placeOfEvent(event));
    case PythonEvent::Read:
    case PythonEvent::Write:
    case PythonEvent::Store:
        return deliverCells(event, kind, rules, host);
    case PythonEvent::Skip:
        return host.noteSkip(placeOfEvent(event), event.at(3).toBool());
    case PythonEvent::Returned:
        return host.offer(gridsReturnedIn(event, rules));
    case PythonEvent::Variable:
        return deliverVariable(event, host);
    case PythonEvent::Call:
        return host.beginCall(textAt(1));
    case PythonEvent::Return:
        return host.returnTo(std::max(Variable::NoCall, event.at(1).toInt()));
    case PythonEvent::Print:
        return host.print(textAt(1));
    case PythonEvent::Adapter:
        if (const int index = event.at(3).toInt(); index >= 0 && index < rules.size.area())
            throw changedBoardAt(placeOfEvent(event), rules.size.cellAt(index),
                                 host.peek({&BoardLayer, rules.size.cellAt(index)}),
                                 cellFromPython(event.at(4)));
        throw misshapenBoardAt(placeOfEvent(event), rules.size);
    default:
        return throwIfFailure(event, rules);
    }
}

QJsonArray rowsForPython(const Layer *layer, Size size, const Host &host)
{
    return jsonRowsOf(size, [&](Cell cell) { return cellForPython(host.peek({layer, cell})); });
}

} // namespace combosheet
