#include "core/check/grading.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/item_views.h"
#include "ui/drawing/widgets/side_window.h"
#include "ui/panels/lessons/exercise_dialogs.h"
#include "ui/session/files/file_dialogs.h"
#include "ui/session/jobs/job_bar.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace combosheet {
namespace {

class GradeDialog : public SideWindow
{
public:
    GradeDialog(Workspace &workspace, const QStringList &paths, QWidget *owner, ShowSubmission show)
        : SideWindow(owner, Tr::tr("Marks"), {1180, 520}), m_show(std::move(show)), m_paths(paths),
          m_request(codeCheckOf(workspace.document)),
          m_headings(gradeHeadings(workspace.document.game())),
          m_table(new QTableWidget(static_cast<int>(paths.size()),
                                   static_cast<int>(m_headings.size()))),
          m_status(makeParagraph())
    {
        setObjectName("grades");
        m_status->setObjectName("grades-status");
        QStringList titles = m_headings;
        titles.first() = Tr::tr("File");
        titles.last() = Tr::tr("First fault");
        titles[titles.size() - 2] = "✓";
        m_table->setHorizontalHeaderLabels(titles);
        m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_table->setSelectionMode(QAbstractItemView::SingleSelection);
        m_table->setTabKeyNavigation(false);
        wrapColumn(*m_table, m_table->columnCount() - 1);
        m_table->verticalHeader()->hide();
        m_table->horizontalHeader()->setStretchLastSection(true);
        for (int row = 0; row < paths.size(); ++row)
            m_table->setItem(row, 0, new QTableWidgetItem(QFileInfo(paths[row]).fileName()));
        m_table->resizeColumnsToContents();
        showWrittenPhases();

        QBoxLayout *footer = layOut(makeRow(), {{m_status, 1},
                                                makeJobBar(m_job, Tr::tr("Checking")),
                                                makeButton(Tr::tr("Export…"), [this] { save(); }),
                                                makeButton(Tr::tr("Close"), [this] { close(); })});
        layOut(makeColumn(this, 10, 8), {{m_table, 1}, footer});

        onItemChosen(*m_table,
                     [this](const QModelIndex &cell) { goToFault(cell.row(), cell.column()); });
        // One that hangs need not hold up the rest.
        connect(&m_job, &Job::cancelled, this, [this] {
            QStringList row(m_headings.size());
            row.first() = m_paths[std::ssize(m_grades)];
            row.last() = Tr::tr("Cancelled.");
            take({row});
        });
        connect(&m_job, &Job::failed, m_status, &QLabel::setText);
        gradeNext();
    }

private:
    void gradeNext()
    {
        const qsizetype done = std::ssize(m_grades);
        m_status->setText(Tr::tr("Marked %1 of %2. Click a fault to see it in that student's code.")
                              .arg(done)
                              .arg(m_paths.size()));
        if (done < m_paths.size())
            m_job.start(std::bind_front(gradeFile, m_paths[done], m_request),
                        std::bind_front(&GradeDialog::take, this));
    }

    void take(const Grade &grade)
    {
        const auto row = static_cast<int>(m_grades.size());
        m_grades.push_back(grade);
        for (int column = 1; column < grade.row.size(); ++column) {
            auto *item = new QTableWidgetItem(grade.row[column]);
            item->setToolTip(Qt::convertFromPlainText(grade.row.last(), Qt::WhiteSpaceNormal));
            const auto kind = fromKey<PhaseVerdict::Kind>(grade.row[column].toStdString());
            if (kind)
                item->setText(toQString(choiceOf(*kind).summary()));
            if (kind && *kind != PhaseVerdict::Kind::Missing)
                item->setBackground(*kind == PhaseVerdict::Kind::Right ? currentTheme().goodTint
                                                                       : currentTheme().badTint);
            m_table->setItem(row, column, item);
        }
        showWrittenPhases();
        gradeNext();
    }

    /// Homework is often one phase. Leaving out the others gives the faults room.
    void showWrittenPhases()
    {
        const auto phases = replaceablePhases(*m_request.setup.rules.game);
        for (int index = 0; index < std::ssize(phases); ++index) {
            const bool isWritten = std::ranges::any_of(m_grades, [index](const Grade &grade) {
                const std::vector<PhaseVerdict> &verdicts = grade.result.phases;
                return !verdicts.empty() && verdicts[index].kind != PhaseVerdict::Kind::Missing;
            });
            m_table->setColumnHidden(index + 1, !isWritten);
            if (isWritten)
                m_table->resizeColumnToContents(index + 1);
        }
    }

    void goToFault(int row, int column)
    {
        if (row >= std::ssize(m_grades))
            return;
        const CodeCheckResult &result = m_grades[row].result;
        const bool isOfPhase =
            column > 0 && column <= std::ssize(result.phases) && result.phases[column - 1].fault;
        const PhaseVerdict *verdict =
            isOfPhase ? &result.phases[column - 1] : result.firstFailure();
        try {
            m_show(m_paths[row], verdict ? *verdict : PhaseVerdict{.setup = m_request.setup}, this);
        } catch (const Error &error) {
            m_status->setText(error.what());
        }
    }

    void save()
    {
        QList<QStringList> table{m_headings};
        for (const Grade &grade : m_grades)
            table << grade.row;
        if (const QString path = askSavePath(this, "CSV", Tr::tr("Marks"), "csv");
            !path.isEmpty()) {
            try {
                saveGrades(table, path);
                m_status->setText(savedNotice(path).text);
            } catch (const Error &error) {
                m_status->setText(error.what());
            }
        }
    }

    ShowSubmission m_show;
    QStringList m_paths;
    CodeCheckRequest m_request;
    QStringList m_headings;
    QTableWidget *m_table;
    QLabel *m_status;
    std::vector<Grade> m_grades;
    Job m_job;
};

} // namespace

void gradeFolder(Workspace &workspace, QWidget *owner, const ShowSubmission &show)
{
    const QString folder = askFolder(workspace.window, Tr::tr("The folder of your students' code"));
    if (folder.isEmpty())
        return;
    const QStringList paths = codeFilesIn(folder);
    const auto mayDoHarm = [](const QString &path) {
        return needsAgreement({{path.toStdString()}});
    };
    if (std::ranges::any_of(paths, mayDoHarm)
        && ask(workspace.window,
               Tr::tr("Marking Python runs it. It is kept from changing your files, but it can "
                      "read them."),
               {Tr::tr("Run it")})
               != 0)
        return;
    (new GradeDialog(workspace, paths, owner, show))->show();
}

} // namespace combosheet
