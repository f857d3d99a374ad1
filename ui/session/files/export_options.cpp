#include "ui/session/files/export_options.h"

#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "ui/drawing/widgets/form_dialog.h"

#include <QComboBox>

namespace combosheet {
namespace {

bool askTableOptions(FormDialog &dialog, ExportJob &job)
{
    addMomentChoice(dialog, job);
    const QComboBox *extent = dialog.addAlternatives(
        Tr::tr("Write"), {Tr::tr("the board"), Tr::tr("the whole sheet, with its layers")});
    const QComboBox *cells =
        dialog.addAlternatives(Tr::tr("Cells as"), {Tr::tr("letters"), Tr::tr("digits")});
    return dialog.run([&] {
        job.layers = extent->currentIndex() == 1;
        job.digits = cells->currentIndex() == 1;
    });
}

} // namespace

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

bool askExportOptions(QWidget *window, const Format &format, const QString &acceptText,
                      ExportJob &job)
{
    FormDialog dialog(window, format.title, acceptText);
    switch (format.kind) {
    case Format::Kind::Table:
        return askTableOptions(dialog, job);
    case Format::Kind::Workbook:
        addMomentChoice(dialog, job);
        return job.step() == job.run->startStep() || dialog.run([] {});
    case Format::Kind::Picture:
    case Format::Kind::Slides:
    case Format::Kind::WebPage:
        return askPictureOptions(dialog, format, job);
    default:
        return true;
    }
}

QString momentOf(const ExportJob &job)
{
    return job.step() == job.run->startStep()
               ? Tr::tr("the starting board")
               : Tr::tr("this moment (%1)").arg(toQString(captionAt(Cursor(job.run, job.step()))));
}

} // namespace combosheet
