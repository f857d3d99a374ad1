#include "core/formats/xlsx_writer.h"

#include "core/formats/tr.h"

namespace combosheet {

QByteArray writeXlsx(const ExportJob &, Progress &)
{
    fail(missingPackageMessage(xlsxWriterMissingPackage()));
}

QString xlsxWriterMissingPackage()
{
    return "libxlsxwriter-dev";
}

} // namespace combosheet
