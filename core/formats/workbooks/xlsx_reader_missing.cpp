#include "core/formats/workbooks/xlsx_reader.h"

#include "core/formats/format.h"
#include "core/formats/workbooks/seal.h"
#include "core/io/tr.h"

namespace combosheet {

std::vector<Worksheet> worksheetsOf(const QByteArray &)
{
    fail(missingPackageMessage(xlsxReaderMissingPackage()));
}

std::vector<VerbatimSheet> verbatimSheetsOf(const QByteArray &)
{
    fail(missingPackageMessage(xlsxReaderMissingPackage()));
}

QList<std::pair<QString, QString>> definedNamesOf(const QByteArray &)
{
    return {};
}

QByteArray sealed(const QByteArray &workbook)
{
    return workbook;
}

bool hasUnbrokenSeal(const QByteArray &)
{
    return false;
}

QString xlsxReaderMissingPackage()
{
    return "libzip-dev";
}

} // namespace combosheet
