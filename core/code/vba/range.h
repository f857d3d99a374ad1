#pragma once

#include "core/code/vba/environment.h"

namespace combosheet::vba {

class Range : public Object
{
public:
    /// What Count counts, and For Each walks through.
    enum class Unit { Cells, Rows, Columns };

    Range(Environment &environment, CellStore &sheet, Area area, Unit unit = Unit::Cells)
        : m_environment(environment), m_sheet(sheet), m_area(area), m_unit(unit)
    {
    }

    /// Null if the value is something else.
    static const Range *in(const Value &value);
    /// Throws if the value is something else.
    static const Range &required(const Value &value);
    /// A range of several areas, as Union gives.
    static Value of(Environment &environment, CellStore &sheet, std::vector<Area> areas);

    CellStore &sheet() const { return m_sheet; }
    Area area() const { return m_area; }
    std::vector<Area> areas() const;

    std::string_view typeName() const override { return "Range"; }
    std::string shown() const override;
    Value get(Member member, const Arguments &arguments) override;
    void set(Member member, const Arguments &arguments, const Value &value) override;
    Enumerator enumerate() override;

private:
    std::optional<Value> property(Member member, const Arguments &arguments) const;
    std::optional<Value> relative(Member member, const Arguments &arguments) const;
    bool perform(Member member, const Arguments &arguments) const;

    Value rangeAt(Area area, Unit unit = Unit::Cells) const;
    Value item(Unit unit, const Arguments &arguments) const;
    Value rangeWithin(const Arguments &arguments) const;
    long long count() const;
    std::string address(const Arguments &arguments) const;

    Environment &m_environment;
    CellStore &m_sheet;
    Area m_area;
    std::vector<Area> m_furtherAreas;
    Unit m_unit;
    Charge m_charge;
};

} // namespace combosheet::vba
