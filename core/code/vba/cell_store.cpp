#include "core/code/vba/cell_store.h"

#include "core/code/vba/conversion.h"
#include "core/code/vba/shown_values.h"

namespace combosheet::vba {
namespace {

constexpr std::size_t BytesPerCell = 96;
constexpr std::size_t MaxCellLetters = 32767;

/// What a cell makes of a value, as if it had been typed.
Value asEntered(const Value &value)
{
    if (value.type <= Type::Boolean)
        return asVariant(value);
    if (value.type == Type::Null)
        return asVariant({});
    if (value.type != Type::String)
        return asVariant(realValue(toDouble(value)));
    if (value.text().empty())
        return asVariant({});
    if (value.text().size() > MaxCellLetters)
        fail(SheetError);
    if (value.text().front() == '=' && value.text().size() > 1)
        refuseUnsupported("Range.Formula");
    const std::optional<double> number = numberIn(value.text());
    return asVariant(number ? realValue(*number) : value);
}

CellValue toCellValue(const Value &value)
{
    switch (value.type) {
    case Type::Boolean:
        return value.whole != 0;
    case Type::Double:
        return value.real;
    case Type::String:
        return toUtf8(toText(value));
    default:
        return {};
    }
}

Value fromCellValue(const CellValue &content)
{
    if (const auto *number = std::get_if<double>(&content))
        return realValue(*number);
    if (const auto *truth = std::get_if<bool>(&content))
        return truthValue(*truth);
    const auto *text = std::get_if<std::string>(&content);
    return text ? textValue(*text) : Value();
}

} // namespace

CellStore::CellStore(std::string sheetName, const Rules &rules, bool hasLayers)
    : name(std::move(sheetName))
{
    for (const Layer *layer :
         std::span(rules.game->layers).first(hasLayers ? rules.game->layers.size() : 0))
        m_layers.emplace_back(
            Area{sheetCell(rules, {layer, {}}), rules.size.rows, rules.size.columns}, layer);
}

void CellStore::load(const SavedSheet &from)
{
    saved = &from;
    for (const auto &[cell, text] : saved->cells) {
        const bool isTruth = text == "TRUE" || text == "FALSE";
        const Value value = isTruth ? truthValue(text == "TRUE") : textValue(text);
        m_charge.add(BytesPerCell);
        m_scratch[cell] = text.starts_with('=') ? asVariant(value) : asEntered(value);
    }
}

std::string CellStore::nameOfScratch(Cell cell) const
{
    return (m_layers.empty() ? name + '!' : "") + nameOnSheet(cell);
}

std::optional<Address> CellStore::addressOf(Cell cell) const
{
    for (const auto &[area, layer] : m_layers) {
        if (area.contains(cell))
            return Address{layer, cell - area.corner};
    }
    return std::nullopt;
}

Value CellStore::read(Cell cell)
{
    Value value;
    const std::optional<Address> address = addressOf(cell);
    wasRead = true;
    wasReadInLayers |= address.has_value();
    if (address)
        value = fromCellValue(m_host->read(*address));
    else if (const auto found = m_scratch.find(cell); found != m_scratch.end())
        value = found->second;
    value.isVariant = true;
    return value;
}

void CellStore::write(Cell cell, const Value &value)
{
    Value entered = asEntered(value);
    if (const std::optional<Address> address = addressOf(cell)) {
        m_host->write(*address, toCellValue(entered));
    } else if (entered.type == Type::Empty) {
        if (m_scratch.erase(cell) > 0) {
            m_charge.remove(BytesPerCell);
            reportScratch(cell, entered);
        }
    } else {
        reportScratch(cell, entered);
        m_charge.add(m_scratch.contains(cell) ? 0 : BytesPerCell);
        if (m_host->isRecording())
            m_host->noteScratchWrite(nameOfScratch(cell), toCellValue(entered));
        m_scratch[cell] = std::move(entered);
    }
}

void CellStore::reportScratch(Cell cell, const Value &value)
{
    if (!m_host->isRecording())
        return;
    long long noItems = 0;
    const int code =
        value.type == Type::Empty ? Unset : ValueRecorder{m_host->values(), noItems}.codeOf(value);
    m_host->noteVariable(combosheet::Variable::Kind::Scratch, nameOfScratch(cell), code,
                         Mention::Whole);
}

void CellStore::clear(Area area)
{
    for (const Cell cell : usedCells(area))
        write(cell, {});
}

std::vector<Cell> CellStore::usedCells(Area area) const
{
    std::vector<Cell> cells;
    for (const auto &layer : m_layers) {
        const Area part = area.overlap(layer.first).value_or(Area{{}, 0, 0});
        for (int index = 0; index < part.count(); ++index)
            cells.push_back(part.corner + Size{part.columns, part.rows}.cellAt(index));
    }
    std::size_t visited = cells.size();
    const auto end = m_scratch.upper_bound(area.last());
    for (auto entry = m_scratch.lower_bound(area.corner); entry != end; ++entry, ++visited) {
        if (area.contains(entry->first))
            cells.push_back(entry->first);
    }
    Budget::spend(visited * BytesPerCell);
    std::ranges::sort(cells);
    return cells;
}

bool CellStore::isBlank(Cell cell) const
{
    const std::optional<Address> address = addressOf(cell);
    return address ? std::holds_alternative<std::monostate>(m_host->peek(*address))
                   : !m_scratch.contains(cell);
}

std::optional<Value> CellStore::format(Cell cell, const std::string &property) const
{
    Budget::spend(m_formats.size() * 4);
    for (auto entry = m_formats.rbegin(); entry != m_formats.rend(); ++entry) {
        if (entry->area.contains(cell) && (entry->property == property || entry->property.empty()))
            return entry->property.empty() ? std::nullopt : std::optional(entry->value);
    }
    return std::nullopt;
}

void CellStore::setFormat(Area area, const std::string &property, const Value &value)
{
    removeFormats(area, property);
    m_charge.add(sizeof(Format) + property.size());
    m_formats.push_back({area, property, asVariant(detached(value))});
}

void CellStore::clearFormats(Area area)
{
    removeFormats(area, {});
    // What reaches beyond the area stays, and is covered up.
    if (std::ranges::any_of(m_formats,
                            [&](const Format &old) { return old.area.overlap(area).has_value(); }))
        setFormat(area, {}, {});
}

std::vector<CellStore::Format> CellStore::formatsIn(Area area) const
{
    Budget::spend(m_formats.size() * 4);
    std::vector<Format> found;
    for (const Format &format : m_formats) {
        if (std::optional<Area> part = format.area.overlap(area)) {
            part->corner = part->corner - area.corner;
            found.push_back({*part, format.property, format.value});
        }
    }
    return found;
}

void CellStore::pasteFormats(Area area, const std::vector<Format> &formats)
{
    clearFormats(area);
    for (const auto &[part, property, value] : formats)
        setFormat({area.corner + part.corner, part.rows, part.columns}, property, value);
}

void CellStore::removeFormats(Area area, std::string_view property)
{
    Budget::spend(m_formats.size() * 4);
    std::erase_if(m_formats, [&](const Format &old) {
        const bool isCovered = area.contains(old.area.corner) && area.contains(old.area.last())
                               && (property.empty() || old.property == property);
        m_charge.remove(isCovered ? sizeof(Format) + old.property.size() : 0);
        return isCovered;
    });
}

} // namespace combosheet::vba
