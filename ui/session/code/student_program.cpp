#include "ui/session/code/student_program.h"

#include "core/code/files/agreement.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace combosheet {

static constexpr char StateFile[] = "course.json";

static SourceFile sourceOf(const QString &name, const QByteArray &text)
{
    return {name.toStdString(), QString::fromUtf8(text).remove('\r').toStdString()};
}

QJsonObject StudentProgram::state() const
{
    QJsonObject state = jsonObjectAt(m_folder.filePath(StateFile));
    for (const QString &key : m_unsavedState.keys())
        state[key] = m_unsavedState[key];
    return state;
}

// Modules may be called anything, so their files are only numbered.
QString StudentProgram::pathOf(const CodeLanguage &language, qsizetype module) const
{
    const QString name = module == 0 ? "mine." : QString("mine-%1.").arg(module + 1);
    return m_folder.filePath(name + language.suffixes.first());
}

VersionedFile &StudentProgram::fileOf(const CodeLanguage &language, qsizetype module)
{
    const QString path = pathOf(language, module);
    return m_files.try_emplace(QFileInfo(path).fileName(), path).first->second;
}

QStringList StudentProgram::paths()
{
    QStringList paths;
    const CodeLanguage &language = lastLanguage();
    for (const qsizetype count = std::ssize(filesIn(language)); paths.size() < count;)
        paths << pathOf(language, paths.size());
    return paths;
}

QStringList StudentProgram::namesIn(const CodeLanguage &language) const
{
    const QStringList names = state().value(language.key)["names"].toVariant().toStringList();
    return names.isEmpty() ? QStringList("mine." + language.suffixes.first()) : names;
}

const CodeLanguage &StudentProgram::lastLanguage()
{
    const auto rankOf = [this,
                         last = state().value("language").toString()](const CodeLanguage *each) {
        return std::pair(!filesIn(*each).empty(), each->key == last);
    };
    return *std::ranges::max(codeLanguages(), {}, rankOf);
}

std::vector<SourceFile> StudentProgram::filesIn(const CodeLanguage &language)
{
    std::vector<SourceFile> files;
    for (qsizetype module = 0; const QString &name : namesIn(language)) {
        VersionedFile &file = fileOf(language, module++);
        file.refresh();
        if (file.text())
            files.push_back(sourceOf(name, *file.text()));
    }
    return files;
}

bool StudentProgram::isAgreed(const CodeLanguage &language) const
{
    return state().value(language.key)["agreed"].toBool();
}

std::vector<EarlierVersion> StudentProgram::earlierVersions(const CodeLanguage &language)
{
    std::vector<EarlierVersion> versions;
    // A version of code that a lesson brought may be from before the student agreed to it.
    const bool areAgreed = isAgreed(language) && !needsAgreement(given);
    for (qsizetype module = 0; const QString &name : namesIn(language)) {
        for (const auto &[time, text] : fileOf(language, module++).versions())
            versions.push_back({time, sourceOf(name, text), areAgreed});
    }
    return versions;
}

void StudentProgram::take(const std::vector<SourceFile> &files, bool isAgreed)
{
    const CodeLanguage &language = languageOf(files);
    QJsonArray names;
    for (const SourceFile &file : files) {
        VersionedFile &kept = fileOf(language, names.size());
        if (!kept.text() || sourceOf({}, *kept.text()).text != file.text)
            kept.setText(QByteArray::fromStdString(file.text));
        names << toQString(file.shortName());
    }
    const QJsonObject entry{{"names", names}, {"agreed", isAgreed}};
    if (const QJsonObject known = state();
        known["language"] != language.key || known[language.key] != entry) {
        m_unsavedState["language"] = language.key;
        m_unsavedState[language.key] = entry;
    }
}

void StudentProgram::adopt(const std::vector<SourceFile> &files, bool isAgreed)
{
    const std::vector<SourceFile> present = filesIn(languageOf(files));
    if (present == files || files.empty())
        return;
    if (present.empty())
        return take(files, isAgreed);
    for (qsizetype module = 0; const SourceFile &file : files)
        fileOf(languageOf(files), module++)
            .addVersion({QDateTime::currentDateTime(), QByteArray::fromStdString(file.text)});
}

void StudentProgram::markAsVersion()
{
    for (auto &[name, file] : m_files)
        file.markAsVersion();
}

void StudentProgram::save()
{
    for (auto &[name, file] : m_files)
        file.save();
    if (!m_unsavedState.isEmpty())
        saveFile(m_folder.filePath(StateFile), QJsonDocument(state()).toJson());
    m_unsavedState = {};
}

void StudentProgram::saveCopies(const QString &start) const
{
    for (const auto &[name, file] : m_files) {
        if (file.text())
            saveFile(start + name, *file.text());
    }
}

} // namespace combosheet
