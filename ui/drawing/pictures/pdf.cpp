#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/pictures/slides.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace combosheet {

QByteArray pdfOfPages(const QString &title, QSize pageSize, int count, Progress &progress,
                      const std::function<void(QPainter &, int)> &paintPage)
{
    constexpr int DotsPerInch = 96;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("ComboSheet");
    writer.setResolution(DotsPerInch);
    writer.setPageSize(
        QPageSize(QSizeF(pageSize) / DotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});

    QPainter painter(&writer);
    for (int index = 0; index < count; ++index) {
        progress.report(index, count);
        if (index > 0)
            writer.newPage();
        paintPage(painter, index);
    }
    painter.end();
    return buffer.data();
}

QByteArray writePdf(const ExportJob &job, Progress &progress)
{
    if (job.isOfAllBoards) {
        const std::vector<NamedBoard> &boards = job.workbook.boards;
        return pdfOfPages({}, Slides::PageSize, static_cast<int>(boards.size()), progress,
                          [&](QPainter &painter, int index) {
                              paintSuitePage(painter, Slides::PageSize, boards[index], progress);
                          });
    }
    Slides slides(job, progress);
    return pdfOfPages(job.board().name, Slides::PageSize, slides.count(), progress,
                      [&](QPainter &painter, int index) {
                          slides.picture(index).paintPage(painter, Slides::PageSize);
                      });
}

} // namespace combosheet
