#include "core/formats/archives/stored_files.h"
#include "core/formats/format.h"
#include "core/io/tr.h"

namespace combosheet {

std::vector<StoredFile> filesInZip(const QString &)
{
    fail(missingPackageMessage(zipMissingPackage()));
}

void saveZip(const QString &, const QMap<QString, QByteArray> &)
{
    fail(missingPackageMessage(zipMissingPackage()));
}

QString zipMissingPackage()
{
    return "libzip-dev";
}

} // namespace combosheet
