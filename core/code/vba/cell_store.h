#pragma once

#include "core/code/host.h"
#include "core/code/vba/area.h"
#include "core/code/vba/value.h"

#include <map>

namespace combosheet::vba {

/// A sheet as its workbook was saved.
struct SavedSheet
{
    std::string name;
    std::string codeName;
    std::map<Cell, std::string> cells;
};

/// The values and formats of one sheet. If the layers are on it, the host has those.
class CellStore
{
public:
    /// One without a property clears the area.
    struct Format
    {
        Area area;
        std::string property;
        Value value;
    };

    CellStore(std::string sheetName, const Rules &rules, bool hasLayers);

    void setHost(Host &host) { m_host = &host; }
    Value read(Cell cell);
    void write(Cell cell, const Value &value);
    void clear(Area area);
    /// The cells that may hold something, in reading order. Few, however large the area is.
    std::vector<Cell> usedCells(Area area) const;
    /// Unlike read(), no part of a step.
    bool isBlank(Cell cell) const;

    std::optional<Value> format(Cell cell, const std::string &property) const;
    void setFormat(Area area, const std::string &property, const Value &value);
    void clearFormats(Area area);
    /// Cut to the area, and counted from its corner.
    std::vector<Format> formatsIn(Area area) const;
    void pasteFormats(Area area, const std::vector<Format> &formats);

    void load(const SavedSheet &from);

    const std::string name;
    const SavedSheet *saved = nullptr;
    Area selection;
    Cell activeCell;
    bool wasRead = false;
    bool wasReadInLayers = false;

private:
    std::string nameOfScratch(Cell cell) const;
    std::optional<Address> addressOf(Cell cell) const;
    void reportScratch(Cell cell, const Value &value);
    void removeFormats(Area area, std::string_view property);

    Host *m_host = nullptr;
    std::vector<std::pair<Area, const Layer *>> m_layers;
    std::map<Cell, Value> m_scratch;
    std::vector<Format> m_formats; ///< Later ones cover earlier ones.
    Charge m_charge;
};

} // namespace combosheet::vba
