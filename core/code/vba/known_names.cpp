#include "core/code/vba/known_names.h"

#include "core/code/vba/unicode.h"

#include <QFile>

#include <map>

namespace combosheet::vba {
namespace {

/// By the heading in square brackets, and then by the name.
using NameLists = std::map<std::string, std::map<std::string, Limits>>;

NameLists readNameLists()
{
    QFile file(":/vba/names.txt");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("Excel's names are not among the resources.");
    NameLists lists;
    std::string heading;
    while (!file.atEnd()) {
        const QByteArray line = file.readLine().trimmed();
        if (line.startsWith('[')) {
            heading = line.toStdString();
        } else if (!line.isEmpty() && !line.startsWith('#')) {
            for (const QByteArray &entry : line.split(' ')) {
                const QByteArrayList parts = entry.split(':');
                lists[heading][parts[0].toStdString()] = {parts.value(1).toInt(),
                                                          parts.value(2).toInt()};
            }
        }
    }
    return lists;
}

const std::map<std::string, Limits> &namesUnder(const char *heading)
{
    static const NameLists lists = readNameLists();
    return lists.at(heading);
}

bool hasPrefixOfOffice(const std::string &key)
{
    return key.starts_with("xl") || key.starts_with("mso") || key.starts_with("rgb")
           || key.starts_with("fm");
}

} // namespace

std::optional<Limits> argumentsOfFunction(const std::string &key)
{
    const auto &functions = namesUnder("[functions]");
    const auto found = functions.find(key);
    return found == functions.end() ? std::nullopt : std::optional(found->second);
}

bool isExcelsName(const std::string &key)
{
    return hasPrefixOfOffice(key) || argumentsOfFunction(key) || isLibraryName(key)
           || namesUnder("[globals]").contains(key);
}

bool isExcelsType(const std::string &key)
{
    return hasPrefixOfOffice(key) || key.starts_with("vb") || namesUnder("[types]").contains(key);
}

bool isLibraryName(const std::string &key)
{
    return namesUnder("[libraries]").contains(key);
}

bool isMemberOfWorksheet(const std::string &key)
{
    return namesUnder("[worksheet]").contains(key);
}

bool isMemberOfWorkbook(const std::string &key)
{
    return namesUnder("[workbook]").contains(key);
}

bool isDefaultPartName(const std::string &key)
{
    const std::size_t letters = key.find_last_not_of("0123456789") + 1;
    return letters < key.size() && namesUnder("[parts]").contains(key.substr(0, letters));
}

bool isReservedWord(std::string_view key)
{
    return isAmong(
        key,
        "abs addressof any array attribute boolean byte cbool cbyte ccur cdate cdbl cdec cdecl "
        "cint circle clng clnglng clngptr close csng cstr currency cvar cverr date debug "
        "decimal declare doevents double empty endif enum erase event fix friend get global "
        "gosub implements input inputb int integer lbound len lenb let lock long longlong "
        "longptr lset me null open option optional paramarray preserve print pset put "
        "raiseevent return rset scale seek sgn shared single spc static stop string tab type "
        "typeof ubound unlock variant withevents write");
}

} // namespace combosheet::vba
