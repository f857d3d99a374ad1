#include "ui/views/marks_window.h"

#include "core/formats/archives/stored_files.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "ui/drawing/web/feedback.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/side_window.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/marks/marks_panels.h"
#include "ui/session/files/file_dialogs.h"
#include "ui/session/jobs/job_bar.h"
#include "ui/views/submission_view.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

namespace combosheet {

namespace {

class MarksWindow : public SideWindow
{
public:
    MarksWindow(Workspace &teacher, const ClassToMark &wanted)
        : SideWindow(teacher.window, Tr::tr("Grades"), {1366, 768}), m_document(teacher.document),
          m_view(new SubmissionView(*this, teacher.display.preferences()))
    {
        setObjectName("marks");
        setWindowFlags(Qt::Window);
        QFrame *side = makeFrame("card");
        layOut(makeColumn(side, 6), {{m_list, 1}, makeCommentBox(m_class, *m_list)});
        layOut(makeColumn(this, 10, 7), {makeHeading(),
                                         makeBanner(m_class.saveFailures, "comment-failure"),
                                         makeBanner(m_class.news, "marks-news"),
                                         {layOut(makeRow(nullptr, 0, 8), {side, {m_view, 1}}), 1}});

        // In the comment, the plain arrows move the caret.
        for (const auto &[key, rows] : {std::pair(Qt::Key_Up, -1), {Qt::Key_Down, 1}}) {
            for (const QKeySequence &keys : {QKeySequence(key), QKeySequence(Qt::CTRL | key)})
                new QShortcut(keys, this, [this, by = rows] { m_list->move(by); });
        }
        connect(m_list, &QTreeWidget::currentItemChanged, this, &MarksWindow::openStudent);
        connect(&m_class, &MarkedClass::listed, this, &MarksWindow::showSummary);
        connect(&m_class, &MarkedClass::changed, this, [this](std::size_t student) {
            showSummary();
            if (student == m_list->currentStudent()
                && m_class.marks()[student].outcome != m_shownOutcome)
                openStudent();
        });
        m_class.start(wanted);
        showSummary();
        setTabOrder(m_list, findChild<QWidget *>("comment"));
        m_list->setFocus();
    }

    // The widgets refer to the class, so they must go before it does.
    ~MarksWindow() override
    {
        m_class.disconnect();
        m_list->disconnect();
        qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    }

    void reject() override
    {
        const QString loss =
            !m_class.saveComments()
                ? Tr::tr("Your latest comments could not be saved, and will be lost if you close "
                         "the window now. Make room on the disk, or copy them somewhere else.")
            : m_class.writingJob.isRunning() ? Tr::tr("The feedback is still being written.")
                                             : QString();
        if (loss.isEmpty() || ask(this, loss, {Tr::tr("Close anyway")}) == 0)
            SideWindow::reject();
    }

protected:
    // A dialog would close at Escape, and the class would have to be marked again.
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Escape)
            m_list->setFocus();
    }

private:
    /// "Week 7 feedback"
    QString nameFor(const QString &pattern) const
    {
        const QFileInfo place(m_class.wanted().path);
        return pattern.arg(place.isDir() ? place.fileName() : place.completeBaseName());
    }

    QLayout *makeHeading()
    {
        m_title->setObjectName("marks-title");
        m_summary->setObjectName("marks-summary");
        setRole(m_summary, "quiet");
        m_summary->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        m_summary->setMinimumWidth(1);
        m_title->setMinimumWidth(1);

        m_table->setObjectName("marks-table");
        m_table->setText(withMenuArrow(Tr::tr("Table of grades")));
        m_feedback->setObjectName("marks-feedback");
        m_feedback->setText(withMenuArrow(Tr::tr("Write feedback for everyone")));
        setRole(m_table, "");
        setRole(m_feedback, "primary");
        return layOut(makeRow(nullptr, 0, 8),
                      {m_title, m_summary, Spacer,
                       makeJobBar(m_class.markingJob, Tr::tr("Grading")),
                       makeJobBar(m_class.writingJob, Tr::tr("Writing")), m_table, m_feedback});
    }

    void fillClassMenu(QMenu &menu)
    {
        const bool isByFault = m_list->isSortedByFault();
        addChoice(menu, Tr::tr("Sort by name"), !isByFault, [this] { m_list->sortByFault(false); });
        addChoice(menu, Tr::tr("Sort by mistake, the commonest first"), isByFault,
                  [this] { m_list->sortByFault(true); });
        menu.addSeparator();
        menu.addAction(Tr::tr("Grade again…"), [this] {
            if (const auto wanted = askForClass(this, m_document.workbook(), m_class.wanted().path))
                m_class.start(*wanted);
        });
    }

    void fillTableMenu(QMenu &menu)
    {
        const auto save = [this](const QString &type, const QString &extension) {
            if (const QString path =
                    askSavePath(this, type, nameFor(Tr::tr("%1 grades")), extension);
                !path.isEmpty())
                m_class.writeTable(path);
        };
        menu.addAction(Tr::tr("As an Excel workbook…"),
                       [=] { save(Tr::tr("Excel workbook"), "xlsx"); })
            ->setEnabled(xlsxWriterMissingPackage().isEmpty());
        menu.addAction(Tr::tr("As CSV…"), [=] { save("CSV", "csv"); });
    }

    void fillFeedbackMenu(QMenu &menu)
    {
        menu.addAction(Tr::tr("As web pages in a folder…"), [this] {
            const QString folder = askNewFolder(this, nameFor(Tr::tr("%1 feedback")));
            QStringList paths = feedbackNames(m_class.marks(), folder);
            for (QString &path : paths)
                path = QDir(folder).filePath(path);
            if (!folder.isEmpty() && mayReplace(this, paths))
                m_class.writeFeedback(folder);
        });
        menu.addAction(Tr::tr("As a zip for Moodle…"),
                       [this] {
                           const QString path = askSavePath(this, Tr::tr("A zip for Moodle"),
                                                            nameFor(Tr::tr("%1 feedback")), "zip");
                           if (!path.isEmpty())
                               m_class.writeFeedback(path.endsWith(".zip", Qt::CaseInsensitive)
                                                         ? path
                                                         : path + ".zip");
                       })
            ->setEnabled(zipMissingPackage().isEmpty());
    }

    void showSummary()
    {
        const auto &[path, homework] = m_class.wanted();
        const auto count = [this](Marks::Outcome outcome) {
            return std::ranges::count(m_class.marks(), outcome, &Marks::outcome);
        };
        QStringList parts{QDir(path).dirName(), titleOf(homework.request.setup.rules)};
        if (!m_class.marks().empty())
            parts << Tr::tr("%1 of %2 correct")
                         .arg(count(Marks::Outcome::Right))
                         .arg(m_class.marks().size());
        if (count(Marks::Outcome::NoCode) > 0)
            parts << Tr::tr("%1 with no code").arg(count(Marks::Outcome::NoCode));
        QStringList phases;
        for (const Phase *phase : markablePhases(*homework.request.setup.rules.game)) {
            if (homework.phases.contains(phase->key))
                phases << toQString(phase->key);
        }
        m_title->setText(!homework.title.isEmpty()                ? homework.title
                         : !phases.isEmpty() && phases.size() < 3 ? phases.join(", ")
                                                                  : Tr::tr("Grades"));
        setWindowTitle(parts.first() + " – " + Tr::tr("Grades"));
        m_summary->setText(withMenuArrow(parts.join(" · ")));
        m_table->setEnabled(m_class.isComplete());
        m_feedback->setEnabled(m_class.isComplete());
    }

    void openStudent()
    {
        const std::optional<std::size_t> student = m_list->currentStudent();
        const Marks marks = student ? m_class.marks()[*student] : Marks();
        m_shownOutcome = marks.outcome;
        m_view->open(marks, m_class.wanted().homework);
    }

    const Document &m_document;
    MarkedClass m_class;
    StudentList *m_list = new StudentList(m_class);
    SubmissionView *m_view;
    Marks::Outcome m_shownOutcome = Marks::Outcome::Waiting;
    QLabel *m_title = makeLabel({}, "headline");
    QToolButton *m_summary = makeMenuButton(std::bind_front(&MarksWindow::fillClassMenu, this));
    QToolButton *m_table = makeMenuButton(std::bind_front(&MarksWindow::fillTableMenu, this));
    QToolButton *m_feedback = makeMenuButton(std::bind_front(&MarksWindow::fillFeedbackMenu, this));
};

} // namespace

void markClassBeside(Workspace &workspace, const QString &path)
{
    if (const auto wanted = askForClass(workspace.window, workspace.document.workbook(), path))
        (new MarksWindow(workspace, *wanted))->show();
}

bool closeMarksWindows(QWidget &mainWindow)
{
    return std::ranges::all_of(mainWindow.findChildren<QDialog *>("marks"), &QDialog::close);
}

} // namespace combosheet
