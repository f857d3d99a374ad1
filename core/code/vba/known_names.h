// The names that Excel knows, whether or not we can run them. They are in resources/vba/names.txt.
#pragma once

#include "core/model/game.h"

namespace combosheet::vba {

/// How many arguments one of VBA's functions takes. Nothing if the key names none.
std::optional<Limits> argumentsOfFunction(const std::string &key);
/// Whether it may stand in any module without a declaration.
bool isExcelsName(const std::string &key);
bool isExcelsType(const std::string &key);
/// "vba" or "math", as in `VBA.Math.Rnd`.
bool isLibraryName(const std::string &key);
bool isMemberOfWorksheet(const std::string &key);
bool isMemberOfWorkbook(const std::string &key);
/// "sheet1" or "userform2", which may be in the workbook though we were not given their code.
bool isDefaultPartName(const std::string &key);
/// Of MS-VBAL 3.3.5.2. Nothing may be declared under such a name.
bool isReservedWord(std::string_view key);

} // namespace combosheet::vba
