#include "core/formats/results/run_json.h"
#include "core/io/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace combosheet {
namespace {

/// Writes JSON as it goes. A QJsonObject for each step would take ten times as long.
class TraceWriter
{
public:
    TraceWriter(std::string &text, const Sheet &sheet) : m_text(text), m_sheet(sheet) {}

    /// Punctuation, keys and numbers.
    TraceWriter &raw(std::string_view json)
    {
        m_text += json;
        return *this;
    }
    TraceWriter &number(long long value) { return raw(std::to_string(value)); }

    TraceWriter &string(std::string_view words)
    {
        const auto isPlain = [](char at) {
            return at >= ' ' && at <= '~' && at != '"' && at != '\\';
        };
        if (std::ranges::all_of(words, isPlain))
            return raw("\"").raw(words).raw("\"");
        const QByteArray list =
            QJsonDocument(QJsonArray{toQString(words)}).toJson(QJsonDocument::Compact);
        return raw({list.begin() + 1, list.end() - 1});
    }

    /// Null for a value that is not there, an address for a cell, else the number or text.
    TraceWriter &value(Meaning meaning, int held)
    {
        if (held == Unset)
            return raw("null");
        if (ValueTexts::isCode(held))
            return string(m_sheet.textOf(held));
        return meaning == Meaning::Cell ? string(nameOf(unpacked(held))) : number(held);
    }

    /// Opens the object of a write.
    TraceWriter &change(Meaning meaning, const auto &write)
    {
        raw(R"({"after":)").value(meaning, write.after);
        return raw(R"(,"before":)").value(meaning, write.before);
    }

    void list(auto &&items, const auto &writeItem)
    {
        m_text += '[';
        for (const auto &item : items) {
            raw(m_text.back() == '[' ? "" : ",");
            writeItem(item);
        }
        m_text += ']';
    }

private:
    std::string &m_text;
    const Sheet &m_sheet;
};

} // namespace

void appendTraceLine(std::string &text, StepNumber number, const Segment &segment, const Step &step,
                     const Sheet &sheet, const Rules &rules)
{
    TraceWriter json(text, sheet);
    json.raw(R"({"code":)").string(step.line->code());
    if (step.line->texts)
        json.raw(R"(,"depth":)").number(step.depth);
    json.raw(R"(,"holds":)").raw(step.holds ? "true" : "false");
    json.raw(R"(,"level":)").string(keyOf(step.level));
    json.raw(R"(,"line":)").string(step.line->id);
    json.raw(R"(,"lists":)").list(step.listWrites, [&](const ListWrite &write) {
        json.change(write.list->meaning, write).raw(R"(,"index":)").number(write.position);
        json.raw(R"(,"name":)").string(write.list->key).raw("}");
    });
    json.raw(R"(,"moves":)").list(step.moves, [&](const OrbMove &move) {
        json.raw(R"({"from":)").value(Meaning::Cell, move.from.row < 0 ? Unset : packed(move.from));
        json.raw(R"(,"to":)").string(nameOf(move.to)).raw("}");
    });
    json.raw(R"(,"phase":)").string(segment.phase->key);
    json.raw(R"(,"reads":)").list(step.reads, [&](Address read) {
        json.string(nameOf(rules, read));
    });
    json.raw(R"(,"sentence":)").string(sentenceOf(step, sheet, rules));
    json.raw(R"(,"step":)").number(number);

    std::vector<VariableWrite> told = step.variableWrites;
    std::erase_if(told, [](const VariableWrite &write) {
        return write.mention == Mention::Nothing || write.variable->kind == Variable::Kind::Call;
    });
    json.raw(R"(,"variables":)").list(told, [&](const VariableWrite &write) {
        json.change(write.variable->meaning, write);
        json.raw(R"(,"name":)").string(write.variable->key).raw("}");
    });
    json.raw(R"(,"wave":)").number(segment.wave);
    json.raw(R"(,"writes":)").list(step.writes, [&](const CellWrite &write) {
        json.change(Meaning::Number, write).raw(R"(,"cell":)").string(nameOf(rules, write.address));
        json.raw(R"(,"layer":)").string(write.address.layer->key).raw("}");
    });
    json.raw("}\n");
}

} // namespace combosheet
