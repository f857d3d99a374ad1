#include "core/code/languages/languages.h"

namespace combosheet {

std::vector<const CodeLanguage *> &codeLanguages()
{
    static std::vector<const CodeLanguage *> all{&vbaLanguage(), &pythonLanguage()};
    return all;
}

} // namespace combosheet
