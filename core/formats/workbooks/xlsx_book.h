#pragma once

#include "core/model/game.h"

#include <QTemporaryDir>

#include <map>

#include <xlsxwriter.h>

namespace combosheet {

/// Owns a libxlsxwriter workbook and its cell styles. Everything here throws Error.
class XlsxBook
{
public:
    /// An unmatched orb of a mask is drawn faint.
    enum class Shade { Full, Faint };

    XlsxBook();

    /// With square cells, as far as this column.
    lxw_worksheet *addSheet(const char *name, int lastColumn);
    /// For a table of words, whose headings stay in view and can sort it.
    lxw_worksheet *addTableSheet(const char *name, Size size);

    lxw_format *headingStyle() const { return m_heading; }
    /// For a column of numbers, which stand at the right.
    lxw_format *numberHeadingStyle() const { return m_numberHeading; }
    lxw_format *remarkStyle() const { return m_remark; }
    lxw_format *newWrappingStyle();
    /// A cell of a layer, white if `kind` is null. It shows 0 as a blank.
    lxw_format *cellStyle(const OrbKind *kind, Shade shade = Shade::Full);
    /// Colours the cells of a range that equal `value`, whatever is typed there later.
    void colorWhere(lxw_worksheet *sheet, Cell corner, Size size, int value, const OrbKind *kind,
                    Shade shade);
    /// Writes a legend downwards from a cell, and returns the same in words.
    QString putLegend(lxw_worksheet *sheet, Cell top, const Game &game);

    void setProperty(const char *name, const char *value);
    /// The file's bytes. Nothing can be added afterwards.
    QByteArray finish();

private:
    QTemporaryDir m_folder; ///< The library writes only to a path.
    std::unique_ptr<lxw_workbook, void (*)(lxw_workbook *)> m_book;
    lxw_format *m_heading = nullptr;
    lxw_format *m_numberHeading = nullptr;
    lxw_format *m_remark = nullptr;
    std::map<std::pair<const OrbKind *, Shade>, lxw_format *> m_cellStyles;
    std::map<std::pair<const OrbKind *, Shade>, lxw_format *> m_ruleStyles;
};

void checkXlsx(lxw_error result);
/// Always as text: one that starts with "=" is no formula.
void putText(lxw_worksheet *sheet, Cell cell, const QString &text, lxw_format *style = nullptr);
void putNumber(lxw_worksheet *sheet, Cell cell, long long number, lxw_format *style);
void putFormula(lxw_worksheet *sheet, Cell cell, const QString &formula, int result,
                lxw_format *style);
/// Lets only whole numbers from 0 to `most` be typed into a range.
void allowOnlyNumbers(lxw_worksheet *sheet, Cell corner, Size size, int most,
                      const QString &complaint);

} // namespace combosheet
