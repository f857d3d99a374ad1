#include "ui/session/files/file_dialogs.h"

#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace combosheet {

static constexpr char FolderSetting[] = "files/folder";

static QStringList runFileDialog(QFileDialog &dialog, const QString &suggestedName)
{
    dialog.setDirectory(QSettings().value(FolderSetting, QDir::currentPath()).toString());
    if (!suggestedName.isEmpty())
        dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QStringList paths = dialog.selectedFiles();
    storeSetting(FolderSetting, QFileInfo(paths.value(0)).absolutePath());
    return paths;
}

bool mayReplace(QWidget *window, QStringList paths)
{
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (paths.isEmpty())
        return true;
    const QString first = QFileInfo(paths.first()).fileName();
    const QString question = paths.size() == 1 ? Tr::tr("%1 already exists.").arg(first)
                                               : Tr::tr("%1 files already exist, from %2 to %3.")
                                                     .arg(QString::number(paths.size()), first,
                                                          QFileInfo(paths.last()).fileName());
    return ask(window, question, {Tr::tr("Replace")}) == 0;
}

bool mayLeaveUnsaved(QWidget *window, const QString &question, const std::function<bool()> &save)
{
    enum Answer { Save, Discard };
    const int answer = ask(window, question, {Tr::tr("Save"), Tr::tr("Discard changes")});
    return answer == Discard || (answer == Save && save());
}

QString askSavePath(QWidget *window, const QString &typeName, const QString &suggestedName,
                    const QString &extension)
{
    QFileDialog dialog(window, typeName, {}, QString("%1 (*.%2)").arg(typeName, extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const QRegularExpression notInFileNames(R"([\\/:*?"<>|\s]+)");
    QString path =
        runFileDialog(dialog, suggestedName.left(80).replace(notInFileNames, " ").trimmed() + '.'
                                  + extension)
            .value(0);
    if (path.isEmpty() || !QFileInfo(path).suffix().isEmpty())
        return path;
    // Added here, because a system's own dialog asks only about the name as it was typed.
    path += '.' + extension;
    return mayReplace(window, {path}) ? path : QString();
}

QString askOpenPath(QWidget *window, const QString &filter)
{
    QFileDialog dialog(window, Tr::tr("Open"), {}, filter + ";;" + Tr::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runFileDialog(dialog, {}).value(0);
}

QString askFolder(QWidget *window, const QString &title)
{
    QFileDialog dialog(window, title);
    dialog.setFileMode(QFileDialog::Directory);
    return runFileDialog(dialog, {}).value(0);
}

QString askNewFolder(QWidget *window, const QString &name)
{
    const QString place = askFolder(window, Tr::tr("Where to put the folder \"%1\"").arg(name));
    if (place.isEmpty() || QDir(place).dirName() == name)
        return place;
    storeSetting(FolderSetting, place); // Or each dialog would open one folder further up.
    return QDir(place).filePath(name);
}

QStringList askOpenPaths(QWidget *window, const QString &filter)
{
    QFileDialog dialog(window, Tr::tr("Open"), {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runFileDialog(dialog, {});
}

} // namespace combosheet
