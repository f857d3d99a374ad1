#include "core/io/safe_save.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/pictures/worksheet.h"
#include "ui/drawing/widgets/form_dialog.h"
#include "ui/panels/lessons/exercise_dialogs.h"
#include "ui/session/files/file_dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace combosheet {

static std::optional<WorksheetPlan> askForWorksheet(const Document &document, bool &isKeyApart,
                                                    QWidget *window)
{
    constexpr int UserBoards = 3; // After the three of Difficulty.
    const Game &game = document.game();
    FormDialog dialog(window, Tr::tr("Worksheet"), Tr::tr("Export…"));
    QComboBox *source = dialog.addAlternatives(Tr::tr("Boards to use"),
                                               {Tr::tr("Easy boards"), Tr::tr("Medium boards"),
                                                Tr::tr("Hard boards"),
                                                Tr::tr("This document's boards of this game")});
    source->setCurrentIndex(static_cast<int>(Difficulty::Usual));
    QSpinBox *count = dialog.addNumber(Tr::tr("Boards"), 4, 1, MostWorksheetBoards);
    QObject::connect(source, &QComboBox::currentIndexChanged, count,
                     [&](int index) { dialog.setRowVisible(count, index != UserBoards); });
    QList<QCheckBox *> grids;
    for (const Layer *layer : std::span(game.layers).subspan(1))
        grids << dialog.add(grids.isEmpty() ? Tr::tr("To fill in") : " ",
                            new QCheckBox(toQString(layer->title())));
    grids << dialog.add(" ", new QCheckBox(Tr::tr("After the fall")));
    for (QCheckBox *grid : std::as_const(grids))
        grid->setChecked(true);
    const QCheckBox *apart =
        dialog.add(Tr::tr("Answer key"), new QCheckBox(Tr::tr("In a file of its own")));

    WorksheetPlan worksheet{.like = document.setup()};
    const auto take = [&] {
        for (qsizetype index = 0; index < grids.size(); ++index) {
            if (grids[index]->isChecked())
                worksheet.asked << worksheetGridsOf(game)[index];
        }
        if (worksheet.asked.isEmpty())
            fail(Tr::tr("Choose at least one grid to fill in."));
    };
    if (!dialog.run(take))
        return std::nullopt;
    worksheet.count = count->value();
    if (source->currentIndex() == UserBoards)
        std::ranges::copy_if(
            document.workbook().boards, std::back_inserter(worksheet.userBoards),
            [&](const NamedBoard &board) { return board.setup.rules.game == &game; });
    else
        worksheet.difficulty = Difficulty(source->currentIndex());
    isKeyApart = apart->isChecked();
    return worksheet;
}

void exportWorksheet(const Document &document, Exports &exports, QWidget *window)
{
    bool isKeyApart = false;
    const std::optional<WorksheetPlan> worksheet = askForWorksheet(document, isKeyApart, window);
    const QString path =
        worksheet ? askSavePath(window, "PDF", Tr::tr("Worksheet"), "pdf") : QString();
    const QFileInfo file(path);
    const QString keyPath = file.dir().filePath(file.completeBaseName() + "-key.pdf");
    if (path.isEmpty() || (isKeyApart && !mayReplace(window, {keyPath})))
        return;
    exports.writeInBackground([=](Progress &progress) {
        using Part = WorksheetPlan::Part;
        saveFile(path, worksheetPdf(*worksheet, isKeyApart ? Part::Tasks : Part::Both, progress));
        QString summary = ExportedFiles{{path}}.summary();
        if (isKeyApart) {
            saveFile(keyPath, worksheetPdf(*worksheet, Part::Key, progress));
            summary += ' ' + ExportedFiles{{keyPath}}.summary();
        }
        return Notice{Notice::Kind::Success, summary};
    });
}

} // namespace combosheet
