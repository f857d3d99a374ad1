#pragma once

namespace combosheet {

enum class Language { System, English, Japanese };

/// Translates Qt's strings, ours and the engine's from now on. Needs an application object.
void installLanguage(Language language = Language::System);
/// English or Japanese: the one in force.
Language currentLanguage();
/// Whether this build holds the translation.
bool hasJapanese();

} // namespace combosheet
