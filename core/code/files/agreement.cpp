#include "core/code/files/agreement.h"

#include "core/code/language.h"
#include "core/io/safe_save.h"

#include <QCryptographicHash>
#include <QSettings>

namespace combosheet {

static constexpr char AgreedSetting[] = "python-agreed/";
static constexpr char DraftSetting[] = "python-agreed/draft";

bool needsAgreement(const std::vector<SourceFile> &code)
{
    return std::ranges::any_of(
        code, [](const SourceFile &file) { return languageOf(file).needsAgreement; });
}

QString fingerprintOf(const std::vector<SourceFile> &code)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const SourceFile &file : code) {
        if (!file.isImported) // These are known only once the rest has run.
            hash.addData(file.shortName() + '/' + std::to_string(file.text.size()) + '/'
                         + file.text);
    }
    return hash.result().toHex();
}

bool mayRun(const std::vector<SourceFile> &code)
{
    if (!needsAgreement(code))
        return true;
    const QSettings settings;
    const QString fingerprint = fingerprintOf(code);
    return settings.contains(AgreedSetting + fingerprint)
           || settings.value(DraftSetting) == fingerprint;
}

void agreeTo(const std::vector<SourceFile> &code)
{
    if (needsAgreement(code))
        storeSetting(AgreedSetting + fingerprintOf(code), true);
}

void agreeToDraft(const std::vector<SourceFile> &code)
{
    if (needsAgreement(code))
        storeSetting(DraftSetting, fingerprintOf(code));
}

} // namespace combosheet
