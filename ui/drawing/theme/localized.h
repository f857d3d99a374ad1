#pragma once

#include "core/teaching/lesson.h"
#include "ui/drawing/theme/language.h"

namespace combosheet {

/// "en" or "ja", as a lesson names the interface's language.
inline QString lessonLanguage()
{
    return currentLanguage() == Language::Japanese ? "ja" : "en";
}

inline QString localized(const Wording &wording)
{
    return wording.in(lessonLanguage());
}

} // namespace combosheet
