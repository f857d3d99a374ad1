#pragma once

#include "core/code/language.h"

namespace combosheet {

const CodeLanguage &vbaLanguage();
const CodeLanguage &pythonLanguage();

} // namespace combosheet
