#include "core/formats/workbooks/seal.h"

#include "core/formats/workbooks/zip_archive.h"
#include "core/model/text.h"

namespace combosheet {

static constexpr char PropertiesPart[] = "docProps/custom.xml";

static QByteArray propertiesOf(const ZipArchive &archive)
{
    const std::unique_ptr<QIODevice> part = archive.open(PropertiesPart);
    return part ? part->readAll() : QByteArray();
}

QByteArray sealed(const QByteArray &workbook)
{
    const ZipArchive archive(workbook);
    return archive.withFile(PropertiesPart, propertiesOf(archive).replace(
                                                BlankSeal, archive.digestWithout(PropertiesPart)));
}

bool hasUnbrokenSeal(const QByteArray &workbook)
try {
    const ZipArchive archive(workbook);
    return propertiesOf(archive).contains(archive.digestWithout(PropertiesPart));
} catch (const Error &) {
    return false;
}

} // namespace combosheet
