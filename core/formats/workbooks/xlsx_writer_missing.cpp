#include "core/formats/workbooks/xlsx_writer.h"

#include "core/io/tr.h"

namespace combosheet {

QByteArray writeXlsx(const ExportJob &, Progress &)
{
    fail(missingPackageMessage(xlsxWriterMissingPackage()));
}

QByteArray writeXlsxSuite(std::span<const NamedBoard>, Progress &)
{
    fail(missingPackageMessage(xlsxWriterMissingPackage()));
}

QByteArray writeXlsxTable(const QList<QStringList> &, qsizetype)
{
    fail(missingPackageMessage(xlsxWriterMissingPackage()));
}

QString xlsxWriterMissingPackage()
{
    return "libxlsxwriter-dev";
}

} // namespace combosheet
