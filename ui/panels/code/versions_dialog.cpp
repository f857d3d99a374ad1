#include "ui/panels/code/code_dialogs.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/code/code_editor.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace combosheet {

/// Lights the first line that is not as it is now.
static void showVersion(CodeEditor &editor, const SourceFile &version,
                        const std::vector<SourceFile> &now)
{
    editor.setPlainText(toQString(version.text));
    editor.setLanguage(languageOf(version));
    const auto same = std::ranges::find(now, version.name, &SourceFile::name);
    const int at = same == now.end() ? 0 : changeBetween(same->text, version.text).at;
    const int line =
        1 + static_cast<int>(std::count(version.text.begin(), version.text.begin() + at, '\n'));
    editor.setMarks({.litLine = line});
    editor.goToLine(line);
}

void chooseEarlierVersion(UserCodeFiles &files, QWidget *window)
{
    const std::vector<SourceFile> now = files.code().files();
    std::vector<EarlierVersion> versions = files.code().earlierVersions();
    std::erase_if(versions, [&](const EarlierVersion &each) {
        return std::ranges::count(now, each.file) > 0;
    });
    if (versions.empty())
        fail(Tr::tr("There is no earlier version of this code yet."));

    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Earlier versions"));
    dialog.resize(QSize(zoomed(900), zoomed(560)).boundedTo(window->size()));
    auto *list = new QListWidget;
    list->setAccessibleName(dialog.windowTitle());
    for (const auto &[time, file, isAgreed] : versions)
        list->addItem(time.toLocalTime().toString("yyyy-MM-dd hh:mm:ss  ")
                      + toQString(file.shortName()));
    auto *editor = new CodeEditor;
    editor->setReadOnly(true);
    QObject::connect(list, &QListWidget::currentRowChanged, editor,
                     [&](int row) { showVersion(*editor, versions[std::max(0, row)].file, now); });

    QBoxLayout *parts = layOut(makeRow(nullptr, 0, 8), {{list, 2}, {editor, 5}});
    QBoxLayout *buttons = makeRow();
    buttons->addWidget(
        makeParagraph(Tr::tr("The first line that differs from your code is highlighted. If you go "
                             "back, the code that you have now is kept too."),
                      "muted"),
        1);
    buttons->addWidget(makeButton(Tr::tr("Go back to this version"), [&] { dialog.accept(); }));
    buttons->addWidget(makeButton(Tr::tr("Cancel"), [&] { dialog.reject(); }));
    layOut(makeColumn(&dialog, 10, 8), {{parts, 1}, buttons});
    QMetaObject::invokeMethod(
        list, [list] { list->setCurrentRow(0); }, Qt::QueuedConnection);
    if (dialog.exec() == QDialog::Accepted)
        files.goBackTo(versions[std::max(0, list->currentRow())]);
}

} // namespace combosheet
