#include "core/engine/tally.h"
#include "core/io/tr.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/pictures/picture.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/theme/localized.h"
#include "ui/drawing/widgets/controls.h"

#include <QPainter>

namespace combosheet {
namespace {

constexpr QSize HandoutSize{1123, 794}; // A4, on its side.
constexpr int HandoutMargin = 44;
constexpr int HandoutGap = 14;

using QuestionKind = LessonQuestion::Kind;

/// A lesson's page on paper: its words at the top, its panels below, and room for the answer.
class HandoutPage
{
public:
    HandoutPage(QPainter &painter, const Lesson &lesson, int index,
                const std::shared_ptr<const Run> &run)
        : m_painter(painter), m_page(lesson.pages[index]),
          m_job{.workbook = {{lesson.workbook.boards[m_page.board]}}, .run = run}
    {
        m_job.workbook.boards.front().name = toQString(BoardLayer.title()); // A name may tell.
        const PageView view = viewOf(m_page, *m_job.run);
        m_predicted = view.predicted;
        m_job.at = view.step;
        m_job.panels = view.panels;
        m_paragraphs = {
            {Tr::tr("page %1 of %2").arg(index + 1).arg(lesson.pages.size()), 0.75},
            {localized(lesson.title), 1.4, true},
            {localized(m_page.text)},
        };
        if (m_page.panels.combos)
            addTally();
        if (m_page.question)
            addQuestion(*m_page.question);
    }

    void paint()
    {
        double size = 17;
        while (size > 2 && placeWords(size, false) > m_room.height() * 0.55)
            size *= 0.92;
        m_room.setTop(m_room.top() + placeWords(size, true));
        if (m_predicted)
            paintBlankGrid();
        paintPanels();
    }

private:
    struct Paragraph
    {
        QString text;
        double scale = 1;
        bool isBold = false;
    };

    void addTally()
    {
        QStringList lines;
        for (const std::string &line :
             tallyAt(Cursor(m_job.run, m_job.step())).lines(m_job.run->game()))
            lines << toQString(line);
        m_paragraphs.push_back({lines.join('\n'), 0.85});
    }

    void addQuestion(const LessonQuestion &question)
    {
        m_paragraphs.push_back({localized(question.text), 1, true});
        for (const Wording &choice : question.choices)
            m_paragraphs.push_back({"□ " + localized(choice)});
        if (question.kind == QuestionKind::Number)
            m_paragraphs.push_back({Tr::tr("Your answer") + ": " + QString(16, '_')});
        if (question.kind == QuestionKind::Write)
            m_paragraphs.push_back({Tr::tr("Write this in ComboSheet, which checks it."), 0.85});
        if (m_predicted)
            m_paragraphs.push_back({toQString(m_predicted->phase->instruction()), 0.85});
    }

    /// Returns the height taken.
    int placeWords(double size, bool isPainted)
    {
        QRect rest = m_room;
        m_painter.setPen(Qt::black);
        for (const auto &[words, scale, isBold] : m_paragraphs) {
            const QString text = withoutBackticks(words);
            m_painter.setFont(textFont(size * scale, isBold));
            const QRect used = m_painter.boundingRect(rest, Qt::TextWordWrap, text);
            if (isPainted)
                m_painter.drawText(rest, Qt::TextWordWrap, text);
            rest.translate(0, used.height() + qRound(size / 2));
        }
        return rest.top() - m_room.top();
    }

    void paintBlankGrid()
    {
        constexpr int TitleHeight = 26;
        const Rules &rules = m_job.run->rules();
        const GridMetrics metrics = GridMetrics::fitting(
            {m_room.width() * 3 / 10, m_room.height() - TitleHeight}, rules.size, 1);
        const int left = m_room.right() - metrics.sizeOf(rules.size).width();
        m_painter.save();
        m_painter.translate(left, m_room.top() + TitleHeight);
        m_painter.setFont(textFont(14, true));
        m_painter.drawText(0, -8, Tr::tr("Your answer"));
        paintGrid(m_painter, Snapshot(rules, Board(rules.size)), m_predicted->phase->writes,
                  metrics, themeOf(ThemeId::Light));
        m_painter.restore();
        m_room.setRight(left - HandoutGap);
    }

    void paintPanels()
    {
        m_job.panels.removeAll("combos");
        if (m_job.panels.isEmpty())
            return;
        Picture picture = pictureOf(m_job);
        picture.discuss(m_page.cells);
        m_painter.save();
        m_painter.translate(m_room.topLeft());
        const QSize room = m_room.size().boundedTo(picture.size() * 1.2);
        picture.paintPage(m_painter, picture.size().scaled(room, Qt::KeepAspectRatio));
        m_painter.restore();
    }

    QPainter &m_painter;
    const LessonPage &m_page;
    ExportJob m_job;
    const Segment *m_predicted = nullptr;
    std::vector<Paragraph> m_paragraphs;
    QRect m_room = QRect({}, HandoutSize)
                       .adjusted(HandoutMargin, HandoutMargin, -HandoutMargin, -HandoutMargin);
};

} // namespace

QByteArray writeHandout(const ExportJob &job, Progress &progress)
{
    if (!job.lesson)
        fail(Tr::tr("A handout is made from a whole lesson. For a run, use the format pdf."));
    const Lesson &lesson = *job.lesson;
    std::map<int, std::shared_ptr<const Run>> runs; // By board.
    for (const LessonPage &page : lesson.pages) {
        if (!runs.contains(page.board))
            runs[page.board] =
                std::make_shared<const Run>(lesson.workbook.boards[page.board].setup, progress);
    }
    return pdfOfPages(
        localized(lesson.title), HandoutSize, static_cast<int>(lesson.pages.size()), progress,
        [&](QPainter &painter, int index) {
            HandoutPage(painter, lesson, index, runs[lesson.pages[index].board]).paint();
        });
}

} // namespace combosheet
