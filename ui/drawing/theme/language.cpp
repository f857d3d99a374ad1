#include "ui/drawing/theme/language.h"

#include "core/model/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace combosheet {
namespace {

constexpr char JapaneseTranslation[] = ":/i18n/combosheet_ja.qm";
constexpr char TranslatorName[] = "combosheet-translator";

std::atomic<Language> languageInForce = Language::English;

Language systemLanguage()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (name.startsWith("ja"))
            return Language::Japanese;
        if (name.startsWith("en"))
            break;
    }
    return Language::English;
}

void addTranslator(const QString &path)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(TranslatorName);
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installLanguage(Language language)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(TranslatorName));
    Text::setTranslator([](const char *english) {
        return QCoreApplication::translate("Text", english).toStdString();
    });

    if (language == Language::System)
        language = systemLanguage();
    languageInForce = hasJapanese() ? language : Language::English;
    if (languageInForce == Language::Japanese) {
        addTranslator(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ja.qm");
        addTranslator(JapaneseTranslation);
    }
}

Language currentLanguage()
{
    return languageInForce;
}

bool hasJapanese()
{
    return QFile::exists(JapaneseTranslation);
}

} // namespace combosheet
