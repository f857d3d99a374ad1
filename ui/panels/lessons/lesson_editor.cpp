#include "ui/panels/lessons/lesson_panels.h"

#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/side_window.h"
#include "ui/panels/lessons/page_form.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>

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

class LessonEditor : public SideWindow
{
public:
    LessonEditor(Session &session, QWidget *owner)
        : SideWindow(owner, Tr::tr("Write a lesson"), {820, 600}), m_session(session),
          m_title(new QLineEdit), m_pages(new QListWidget), m_moment(makeParagraph({}, "muted")),
          m_scroller(makeScroller(nullptr, Qt::NoFocus))
    {
        setObjectName("lesson-editor");
        m_title->setObjectName("lesson-title");
        m_title->setPlaceholderText(Tr::tr("Title"));
        m_title->setAccessibleName(Tr::tr("Title"));
        m_pages->setObjectName("lesson-pages");
        m_pages->setAccessibleName(Tr::tr("Pages"));
        m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        layOutParts();

        connect(m_title, &QLineEdit::textEdited, this, [this](const QString &text) {
            LessonDraft changed = lesson();
            changed.fields["title"] = withWords(changed.fields.value("title"), text);
            store(changed, m_undoGroup);
        });
        connect(m_pages, &QListWidget::currentRowChanged, this, &LessonEditor::showPage);
        connect(&session.document, &Document::changed, this, [this] {
            if (!m_isStoring && lesson() != m_shown)
                showAll(m_pages->currentRow());
        });
        connect(&session.display, &Display::viewChanged, this, [this] {
            if (m_session.display.view() != ViewId::Learn)
                show();
        });
        connect(&session.lessonFiles.job(), &Job::failed, this, [this](const QString &error) {
            sayAboveForm(error, "error");
            m_moment->setIndent(zoomed(6));
            QMetaObject::invokeMethod(this, &QWidget::show, Qt::QueuedConnection);
        });
        showAll(0);
    }

private:
    void layOutParts()
    {
        QBoxLayout *ordering = makeRow();
        ordering->addWidget(makeButton(Tr::tr("Up"), [this] { movePage(-1); }));
        ordering->addWidget(makeButton(Tr::tr("Down"), [this] { movePage(1); }));
        ordering->addWidget(makeButton(Tr::tr("Remove"), [this] { removePage(); }));
        QBoxLayout *left = layOut(makeColumn(), {m_title, {m_pages, 1}});
        left->addWidget(makeButton(Tr::tr("Add a page at this moment"), [this] { addPage(); }));
        left->addLayout(ordering);

        QBoxLayout *moment = makeRow();
        moment->addWidget(m_moment, 1);
        moment->addWidget(makeButton(Tr::tr("Take the window's moment"), [this] { takeMoment(); }));
        QBoxLayout *buttons = makeRow();
        buttons->addStretch();
        buttons->addWidget(makeButton(Tr::tr("Preview"), [this] { preview(); }));
        buttons->addWidget(makeButton(Tr::tr("Save"), [this] { m_session.files.save(); }));
        buttons->addWidget(makeButton(Tr::tr("Close"), [this] { close(); }));
        QBoxLayout *right = layOut(makeColumn(), {moment, {m_scroller, 1}, buttons});

        layOut(makeRow(this, 10, 12), {{left, 1}, {right, 3}});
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
        const Layer *written = m_session.playhead.cursor().segment().phase->writes;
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

    void removePage()
    {
        if (m_pages->currentRow() >= 0)
            changePages([](Pages &all, const int &row) { all.erase(all.begin() + row); });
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

    void preview()
    {
        m_session.notices.attempt([this] { m_session.lessonFiles.preview(m_pages->currentRow()); });
        hide(); // It would cover the page.
    }

    static QString labelOf(int row, const QJsonObject &page)
    {
        return QString("%1. %2").arg(row + 1).arg(wordsIn(page["text"]).simplified().left(60));
    }

    void showAll(int row)
    {
        m_shown = lesson();
        m_title->setText(wordsIn(m_shown.fields.value("title")));
        const QSignalBlocker blocker(m_pages);
        m_pages->clear();
        for (const Page &page : m_shown.pages)
            m_pages->addItem(labelOf(m_pages->count(), page.fields));
        m_pages->setCurrentRow(std::min(std::max(row, 0), m_pages->count() - 1));
        showPage(m_pages->currentRow());
    }

    void sayAboveForm(const QString &text, const char *role = "muted")
    {
        m_moment->setText(text);
        setRole(m_moment, role);
    }

    void showPage(int row)
    {
        m_undoGroup = m_session.document.newUndoGroup();
        if (row < 0) {
            sayAboveForm(Tr::tr("Step the window to a moment, and add a page there."));
            return m_scroller->setWidget(new QWidget);
        }
        const Page page = lesson().pages[row];
        const std::vector<NamedBoard> &boards = m_session.document.workbook().boards;
        const auto named = std::ranges::find(boards, page.board, &NamedBoard::name);
        const NamedBoard &board = named == boards.end() ? boards.front() : *named;
        const QString moment = page.board + " · " + describeMoment(page.fields["at"]);
        sayAboveForm(moment);
        auto *form = new PageForm(page.fields, *board.setup.rules.game, m_cutItems);
        m_scroller->setWidget(form);
        connect(form, &PageForm::edited, this, [this, form, row, moment] {
            LessonDraft changed = lesson();
            changed.pages[row].fields = form->page();
            store(changed, m_undoGroup);
            m_pages->item(row)->setText(labelOf(row, form->page()));
            sayAboveForm(moment); // The edit may have mended what an error there spoke of.
        });
    }

    Session &m_session;
    QLineEdit *m_title;
    QListWidget *m_pages;
    QLabel *m_moment;
    QScrollArea *m_scroller;
    LessonDraft m_shown;
    QMap<QString, CutItems> m_cutItems;
    Document::UndoGroup m_undoGroup = Document::UndoGroup::None;
    bool m_isStoring = false;
};

} // namespace

void showLessonEditor(Session &session, QWidget *owner)
{
    if (session.display.view() == ViewId::Learn)
        session.display.setView(ViewId::Step);
    auto *editor = owner->findChild<QDialog *>("lesson-editor");
    if (!editor)
        editor = new LessonEditor(session, owner);
    editor->show();
    editor->activateWindow();
}

} // namespace combosheet
