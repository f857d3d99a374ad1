#include "ui/session/files/export_options.h"

#include "core/engine/narration.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/widgets/form_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSettings>

namespace combosheet {
namespace {

using Finisher = std::function<void()>;

Finisher addTableOptions(FormDialog &dialog, ExportJob &job)
{
    addMomentChoice(dialog, job);
    const QComboBox *extent = dialog.addAlternatives(
        Tr::tr("Write"), {Tr::tr("the board"), Tr::tr("the whole sheet, with its layers")});
    const QComboBox *cells =
        dialog.addAlternatives(Tr::tr("Cells as"), {Tr::tr("letters"), Tr::tr("digits")});
    return [=, &job] {
        job.layers = extent->currentIndex() == 1;
        job.digits = cells->currentIndex() == 1;
    };
}

/// For a format with little or nothing to choose.
QString descriptionOf(const Format &format, const ExportJob &job)
{
    switch (format.kind) {
    case Format::Kind::Workbook:
        return job.isOfAllBoards ? Tr::tr("This writes a summary, and a sheet for each board. You "
                                          "can open it here again, change it and save it.")
                                 : Tr::tr("This writes the board with formulas that find its "
                                          "matches, and the sheet after every phase.");
    case Format::Kind::Slides:
        return Tr::tr("This writes a page for each board, with its start, its waves and its end.");
    case Format::Kind::Tests:
        return Tr::tr(
            "This writes a test for each board, which you can run on a program of your own.");
    case Format::Kind::Code:
        return Tr::tr(
            "This writes the starting board and its result, ready to paste into a program.");
    default:
        return {};
    }
}

Finisher addOptions(FormDialog &dialog, const Format &format, ExportJob &job)
{
    using Kind = Format::Kind;
    if (format.kind == Kind::Table)
        return addTableOptions(dialog, job);
    const bool isDrawn =
        format.kind == Kind::Picture || format.kind == Kind::Slides || format.kind == Kind::WebPage;
    if (isDrawn && job.run)
        return addPictureOptions(dialog, format, job);
    if (format.kind == Kind::Workbook && job.run)
        addMomentChoice(dialog, job);
    if (const QString description = job.lesson ? QString() : descriptionOf(format, job);
        !description.isEmpty())
        dialog.addHint(description);
    return [] {};
}

QString formatSetting(const ExportPurpose &purpose)
{
    return "export/format-" + purpose.key;
}

} // namespace

std::vector<ExportPurpose> exportPurposes()
{
    using Kind = Format::Kind;
    std::vector<Format> formats = allFormats();
    Format &numbered = formats.emplace_back(pngFormat());
    numbered.key = "numbered";
    numbered.title = Tr::tr("Numbered PNG pictures");
    numbered.kind = Kind::Slides;
    const auto ofKinds = [&](std::initializer_list<Kind> kinds) {
        std::vector<Format> chosen;
        for (const Kind kind : kinds)
            std::ranges::copy_if(formats, std::back_inserter(chosen),
                                 [kind](const Format &format) { return format.kind == kind; });
        return chosen;
    };
    return {{"picture", Tr::tr("A picture"), ofKinds({Kind::Picture})},
            {"slides", Tr::tr("Slides"), ofKinds({Kind::Slides})},
            {"web", Tr::tr("A web page"), ofKinds({Kind::WebPage})},
            {"workbook", Tr::tr("A workbook"), ofKinds({Kind::Workbook})},
            {"text", Tr::tr("Text or code"), ofKinds({Kind::Table, Kind::Code, Kind::Document})},
            {"tests", Tr::tr("Tests"), ofKinds({Kind::Tests})}};
}

std::optional<ExportChoice> askExport(QWidget *window, const ExportPurpose &purpose,
                                      const std::vector<ExportScope> &scopes, int usualScope)
{
    FormDialog dialog(window, purpose.title, Tr::tr("Export…"));
    QComboBox *formats = dialog.addAlternatives(Tr::tr("Format"), {});
    QComboBox *boards = dialog.addAlternatives(Tr::tr("Boards"), {});
    formats->setObjectName("export-format");
    boards->setObjectName("export-boards");
    for (const Format &format : purpose.formats)
        formats->addItem(format.title, format.key);
    for (const ExportScope &scope : scopes)
        boards->addItem(scope.title);
    formats->setCurrentIndex(
        std::max(0, formats->findData(QSettings().value(formatSetting(purpose)))));
    boards->setCurrentIndex(usualScope);
    dialog.setRowVisible(formats, formats->count() > 1);

    ExportChoice choice;
    Finisher finish;
    const auto showOptions = [&, firstOption = dialog.rowCount()] {
        finish = {}; // Before the fields that it refers to.
        dialog.removeRowsFrom(firstOption);
        choice.format = purpose.formats[formats->currentIndex()];
        dialog.setRowVisible(boards, choice.format.holdsSuite);
        try {
            if (!choice.format.missingPackage.isEmpty())
                fail(missingPackageMessage(choice.format.missingPackage));
            choice.job =
                scopes[choice.format.holdsSuite ? boards->currentIndex() : 0].jobFor(choice.format);
            finish = addOptions(dialog, choice.format, choice.job);
        } catch (const Error &error) {
            dialog.addHint(error.what());
        }
        dialog.findChild<QDialogButtonBox *>()
            ->button(QDialogButtonBox::Ok)
            ->setEnabled(finish != nullptr);
        dialog.orderFields();
    };
    for (const QComboBox *field : {formats, boards})
        QObject::connect(field, &QComboBox::currentIndexChanged, &dialog, showOptions);
    showOptions();
    if (!dialog.run([&] { finish(); }))
        return std::nullopt;
    storeSetting(formatSetting(purpose), choice.format.key);
    return choice;
}

QComboBox *addMomentChoice(FormDialog &dialog, ExportJob &job)
{
    QStringList moments{momentOf(job), momentOf({.run = job.run})};
    moments.removeDuplicates();
    QComboBox *field = dialog.addAlternatives(Tr::tr("Moment"), moments);
    field->setObjectName("export-moment");
    QObject::connect(
        field, &QComboBox::currentIndexChanged, field,
        [&job, now = job.step()](int index) { job.at = index == 0 ? now : job.run->startStep(); });
    return field;
}

QString momentOf(const ExportJob &job)
{
    return job.step() == job.run->startStep()
               ? Tr::tr("the starting board")
               : Tr::tr("this moment (%1)").arg(toQString(captionAt(Cursor(job.run, job.step()))));
}

} // namespace combosheet
