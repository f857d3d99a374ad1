#pragma once

#include <QByteArray>

// A workbook that another program has saved may hold formulas, colours or sheets that we do not
// read, so we must not save over it. To know our own files, we write a digest of all their parts
// into one of the document's properties. Whatever saves the file afterwards changes those parts.
namespace combosheet {

constexpr char SealProperty[] = "ComboSheet seal";
constexpr char BlankSeal[] = "not sealed";

/// Puts the digest in the place of BlankSeal. A build that cannot read workbooks leaves it blank.
QByteArray sealed(const QByteArray &workbook);
bool hasUnbrokenSeal(const QByteArray &workbook);

} // namespace combosheet
