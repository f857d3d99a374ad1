#include "ui/panels/lessons/lesson_panels.h"

#include "core/teaching/lesson_facts.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/grid_view.h"
#include "ui/panels/lessons/page_form.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolButton>

namespace combosheet {
namespace {

/// By its phase where it can be, since that outlasts a change of method.
QString momentOfCursor(const Cursor &cursor)
{
    if (cursor.number() == cursor.run().startStep())
        return "start";
    const Segment &segment = cursor.segment();
    return cursor.atPhaseEnd()
               ? QString("%1:%2").arg(toQString(segment.phase->key)).arg(segment.wave)
               : QString("step:%1").arg(cursor.number());
}

QString describeMoment(const QJsonValue &at)
{
    if (at.isObject())
        return Tr::tr("Breakpoint");
    const QString name = at.toString("start").section(':', 0, 0);
    const QString number = at.toString().section(':', 1);
    if (name == "start" || name == "end")
        return name == "start" ? Tr::tr("at the start") : Tr::tr("at the end");
    if (name == "step")
        return Tr::tr("at step %1").arg(number);
    const QString after = Tr::tr("after %1").arg(name);
    return number.toInt() > 1 ? Tr::tr("%1, wave %2").arg(after, number) : after;
}

class LessonEditor : public QFrame
{
public:
    LessonEditor(Session &session, const QList<GridView *> &grids)
        : m_session(session), m_title(new QLineEdit), m_pages(new QListWidget),
          m_moment(makeParagraph({}, "muted")), m_momentRow(new QWidget),
          m_scroller(makeScroller(nullptr, Qt::NoFocus)), m_warning(makeParagraph({}, "warning"))
    {
        setObjectName("lesson-editor");
        setRole(this, "card");
        m_title->setObjectName("lesson-title");
        m_title->setPlaceholderText(Tr::tr("The lesson's title"));
        m_title->setAccessibleName(m_title->placeholderText());
        m_pages->setObjectName("lesson-pages");
        m_pages->setAccessibleName(Tr::tr("Pages"));
        m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_warning->setObjectName("lesson-warning");
        m_scroller->setBackgroundRole(QPalette::Base);
        layOutParts();

        connect(m_title, &QLineEdit::textEdited, this, [this](const QString &text) {
            LessonDraft changed = lesson();
            changed.fields["title"] = withWords(changed.fields.value("title"), text);
            store(changed, m_undoGroup);
        });
        connect(m_pages, &QListWidget::currentRowChanged, this, [this] {
            showPage();
            goToMoment();
        });
        connect(m_pages, &QListWidget::clicked, this, &LessonEditor::goToMoment);
        connect(&session.document, &Document::changed, this, [this] {
            if (!m_isStoring && lesson() != m_shown)
                return showAll(m_session.lessonWriting.page);
            ringCells();
            findWarnings();
        });
        for (GridView *grid : grids)
            grid->viewport()->installEventFilter(this);
        showAll(session.lessonWriting.page);
        QMetaObject::invokeMethod(this, &LessonEditor::goToMoment, Qt::QueuedConnection);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::MouseButtonPress) {
            m_editsAtPress = m_session.document.undoStack().index();
        } else if (event->type() == QEvent::MouseButtonRelease
                   && static_cast<QMouseEvent *>(event)->button() == Qt::LeftButton) {
            QMetaObject::invokeMethod(this, &LessonEditor::pickCells, Qt::QueuedConnection);
        }
        return false;
    }

private:
    void layOutParts()
    {
        QPushButton *preview = makeButton(
            Tr::tr("Preview"), [this] { m_session.lessonFiles.preview(m_pages->currentRow()); });
        QBoxLayout *heading = layOut(
            makeRow(), {{makeLabel(Tr::tr("Write a lesson"), "title"), 1},
                        preview,
                        makeButton(Tr::tr("Save"), [this] { m_session.files.save(); }),
                        makeButton(Tr::tr("Close"), [this] { m_session.lessonWriting.close(); })});
        m_needPages << preview;

        QPushButton *add = makeButton(Tr::tr("Add a page at this moment"), [this] { addPage(); });
        setRole(add, "primary");
        QToolButton *more = makeMenuButton([this](QMenu &menu) {
            menu.addAction(Tr::tr("Move this page up"), this, [this] { movePage(-1); });
            menu.addAction(Tr::tr("Move this page down"), this, [this] { movePage(1); });
            menu.addAction(Tr::tr("Remove this page"), this, &LessonEditor::removePage);
            menu.addSeparator();
            menu.addAction(Tr::tr("Make pages from the breakpoints and notes"), this,
                           &LessonEditor::addPagesFromNotes);
        });
        more->setObjectName("lesson-more");
        more->setText(withMenuArrow(Tr::tr("Pages")));
        setRole(more, "");
        m_needPages << more;
        layOut(makeRow(m_momentRow),
               {{m_moment, 1},
                makeButton(Tr::tr("Use the moment on screen"), [this] { takeMoment(); })});
        layOut(makeColumn(this, 9, 5), {heading,
                                        m_title,
                                        m_pages,
                                        layOut(makeRow(), {{add, 1}, more}),
                                        m_momentRow,
                                        {m_scroller, 1},
                                        m_warning});
    }

    QWidget *makeFirstSteps()
    {
        auto *steps = new QWidget;
        layOut(
            makeColumn(steps, 4, 10),
            {makeParagraph(Tr::tr(
                 "Step the sheet to a moment that you want to talk about, and add a page there.")),
             makeParagraph(
                 Tr::tr("Or let ComboSheet make a page at the start, at each breakpoint and at the "
                        "end. The paragraphs of the board's notes become their texts."),
                 "muted"),
             makeButton(Tr::tr("Make pages from the breakpoints and notes"),
                        [this] {
                            QMetaObject::invokeMethod(this, &LessonEditor::addPagesFromNotes,
                                                      Qt::QueuedConnection);
                        }),
             Spacer});
        return steps;
    }

    using Page = LessonDraft::Page;
    using Pages = std::vector<Page>;

    LessonDraft lesson() const
    {
        return m_session.document.workbook().lesson.value_or(LessonDraft());
    }

    void store(const LessonDraft &changed, Document::UndoGroup group = Document::UndoGroup::None)
    {
        const QScopedValueRollback storing(m_isStoring, true);
        m_shown = changed;
        if (!m_shown.fields.contains("title"))
            m_shown.fields["title"] = m_session.document.board().name;
        m_session.document.edit(
            Tr::tr("Edit the lesson"), [this](Workbook &workbook) { workbook.lesson = m_shown; },
            group);
        if (const QString title = wordsIn(m_shown.fields.value("title")); m_title->text() != title)
            m_title->setText(title);
    }

    Page atPlayhead(QJsonObject fields) const
    {
        fields["at"] = momentOfCursor(m_session.playhead.cursor());
        return {m_session.document.board().name, fields};
    }

    void changePages(const std::function<void(Pages &, int &)> &change)
    {
        LessonDraft changed = lesson();
        int row = m_pages->currentRow();
        change(changed.pages, row);
        store(changed);
        showAll(row);
    }

    void addPage()
    {
        const Cursor &cursor = m_session.playhead.cursor();
        const Layer *written = cursor.step() ? cursor.segment().phase->writes : &BoardLayer;
        QStringList panels{toQString(BoardLayer.key), toQString(written->key)};
        panels.removeDuplicates();
        const QJsonObject page{{"text", m_session.playhead.sentence()},
                               {"panels", QJsonArray::fromStringList(panels)}};
        changePages(
            [&](Pages &all, int &row) { all.insert(all.begin() + ++row, atPlayhead(page)); });
        auto *text = m_scroller->findChild<QWidget *>("page-text");
        text->setFocus();
        QMetaObject::invokeMethod(text, "selectAll");
    }

    void addPagesFromNotes()
    {
        const auto add = [this](const Pages &pages) {
            changePages([&](Pages &all, int &row) {
                all.insert(all.begin() + ++row, pages.begin(), pages.end());
            });
            goToMoment();
        };
        m_pageMaker.start(std::bind_front(pagesFrom, m_session.document.board()), add, UnfeltWait);
    }

    void removePage()
    {
        if (m_pages->currentRow() >= 0)
            changePages([](Pages &all, const int &row) { all.erase(all.begin() + row); });
        goToMoment();
    }

    void movePage(int by)
    {
        if (!m_pages->item(m_pages->currentRow() + by) || m_pages->currentRow() < 0)
            return;
        changePages([by](Pages &all, int &row) {
            std::swap(all[row], all[row + by]);
            row += by;
        });
    }

    void takeMoment()
    {
        if (m_pages->currentRow() >= 0)
            changePages(
                [this](Pages &all, const int &row) { all[row] = atPlayhead(all[row].fields); });
    }

    /// Null if there is no page, or another board is on screen.
    const Page *pageOnScreen() const
    {
        const int row = m_pages->currentRow();
        return row >= 0 && row < std::ssize(m_shown.pages)
                       && m_shown.pages[row].board == m_session.document.board().name
                   ? &m_shown.pages[row]
                   : nullptr;
    }

    void goToMoment()
    {
        if (m_pages->currentRow() < 0)
            return;
        const Page page = m_shown.pages[m_pages->currentRow()];
        const std::vector<NamedBoard> &boards = m_session.document.workbook().boards;
        m_session.document.setCurrentBoard(static_cast<int>(
            std::ranges::find(boards, page.board, &NamedBoard::name) - boards.begin()));
        m_session.playhead.seekOnceReady([page](const Run &run) {
            try {
                return momentIn(page.fields, "at", run, "start", Progress::unwatched());
            } catch (const Error &) {
                return run.startStep(); // The page's warning says why.
            }
        });
    }

    std::vector<Cell> ringedCells() const
    try {
        return pageOnScreen()
                   ? cellsOfPage(pageOnScreen()->fields, m_session.document.setup().rules)
                   : std::vector<Cell>();
    } catch (const Error &) {
        return {}; // Likewise.
    }

    void ringCells() { m_session.display.setDiscussed(ringedCells()); }

    /// Rings the selected cells, or takes their rings off if they all have one.
    void pickCells()
    {
        // A drag that has moved or painted cells was not meant to pick them.
        if (!pageOnScreen() || m_session.selector.tool() != Tool::Select
            || m_session.document.undoStack().index() != m_editsAtPress)
            return;
        const std::vector<Cell> ringed = ringedCells();
        const Selection &selection = m_session.selector.selection();
        const auto isRinged = [&](Cell cell) { return std::ranges::count(ringed, cell) > 0; };
        const auto cells = readingOrder(m_session.document.setup().rules.size);
        const bool adds = std::ranges::any_of(
            cells, [&](Cell cell) { return selection.contains(cell) && !isRinged(cell); });
        QStringList names;
        for (const Cell cell : cells) {
            if (selection.contains(cell) ? adds : isRinged(cell))
                names << toQString(nameOf(cell));
        }
        m_scroller->findChild<QLineEdit *>("page-cell")->setText(names.join(", "));
    }

    void findWarnings()
    {
        m_checker.start(std::bind_front(warningsAbout, m_session.document.workbook()),
                        [this](const QStringList &warnings) {
                            m_warnings = warnings;
                            showLabels();
                        });
    }

    void showLabels()
    {
        for (int row = 0; row < m_pages->count(); ++row) {
            m_pages->item(row)->setText(
                QString("%1. %2%3")
                    .arg(QString::number(row + 1), m_warnings.value(row).isEmpty() ? "" : "⚠ ",
                         wordsIn(m_shown.pages[row].fields.value("text")).simplified().left(80)));
        }
        m_warning->setText(m_warnings.value(m_pages->currentRow()));
        m_warning->setVisible(!m_warning->text().isEmpty());
    }

    void showAll(int row)
    {
        constexpr int MostRowsInSight = 4;
        m_shown = lesson();
        m_title->setText(wordsIn(m_shown.fields.value("title")));
        const int count = static_cast<int>(m_shown.pages.size());
        const QSignalBlocker blocker(m_pages);
        m_pages->clear();
        m_pages->addItems(QStringList(count, "…"));
        m_pages->setCurrentRow(std::min(std::max(row, 0), count - 1));
        m_pages->setFixedHeight(
            count == 0 ? 0 : std::min(count, MostRowsInSight) * m_pages->sizeHintForRow(0) + 2);
        m_pages->scrollToItem(m_pages->currentItem());
        for (QWidget *part : std::as_const(m_needPages))
            part->setEnabled(count > 0);
        m_warnings.clear();
        showPage();
        findWarnings();
    }

    void showPage()
    {
        const int row = m_session.lessonWriting.page = m_pages->currentRow();
        m_undoGroup = m_session.document.newUndoGroup();
        m_momentRow->setVisible(row >= 0);
        showLabels();
        ringCells();
        if (row < 0)
            return m_scroller->setWidget(makeFirstSteps());
        const Page page = m_shown.pages[row];
        const std::vector<NamedBoard> &boards = m_session.document.workbook().boards;
        const auto named = std::ranges::find(boards, page.board, &NamedBoard::name);
        const NamedBoard &board = named == boards.end() ? boards.front() : *named;
        m_moment->setText(page.board + " · " + describeMoment(page.fields["at"]));
        auto *form = new PageForm(page.fields, *board.setup.rules.game, m_cutItems);
        m_scroller->setWidget(form);
        connect(form, &PageForm::edited, this, [this, form, row] {
            LessonDraft changed = lesson();
            changed.pages[row].fields = form->page();
            store(changed, m_undoGroup);
            showLabels();
        });
    }

    Session &m_session;
    QLineEdit *m_title;
    QListWidget *m_pages;
    QLabel *m_moment;
    QWidget *m_momentRow;
    QScrollArea *m_scroller;
    QLabel *m_warning;
    QWidgetList m_needPages;
    LessonDraft m_shown;
    QStringList m_warnings; ///< One for each page, most of them empty.
    QMap<QString, CutItems> m_cutItems;
    Document::UndoGroup m_undoGroup = Document::UndoGroup::None;
    bool m_isStoring = false;
    int m_editsAtPress = 0;
    Job m_checker;
    Job m_pageMaker;
};

} // namespace

QWidget *makeLessonEditor(Session &session, const QList<GridView *> &grids)
{
    return new LessonEditor(session, grids);
}

} // namespace combosheet
