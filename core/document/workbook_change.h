#pragma once

#include "core/document/workbook.h"

namespace combosheet {

/// The difference between two workbooks, which takes only as much memory as what differs.
class WorkbookChange
{
public:
    WorkbookChange(const Workbook &before, const Workbook &after);

    /// Each takes a workbook as it was on the other side, give or take its boards' positions.
    void applyTo(Workbook &workbook) const { turn(workbook, Before, After); }
    void undoOn(Workbook &workbook) const { turn(workbook, After, Before); }

private:
    enum Side { Before, After };
    template<typename Value>
    using Sides = std::array<Value, 2>;

    /// A stretch of boards that gives way to another.
    struct Splice
    {
        std::ptrdiff_t at;
        Sides<std::vector<NamedBoard>> boards;
    };

    void turn(Workbook &workbook, Side from, Side to) const;

    std::vector<Splice> m_splices;
    Sides<int> m_current;
    Sides<QJsonObject> m_otherKeys; ///< Qt shares these.
    std::optional<Sides<std::vector<SourceFile>>> m_code;
    std::optional<Sides<std::optional<LessonDraft>>> m_lesson;
};

} // namespace combosheet
