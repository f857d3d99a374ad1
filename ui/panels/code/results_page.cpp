#include "ui/panels/code/results_page.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/item_views.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace combosheet {
namespace {

class ResultsPage : public QWidget
{
public:
    ResultsPage(CodeChecker &checker, UserCode &code)
        : m_checker(checker), m_summary(makeParagraph()), m_list(new QListWidget)
    {
        setObjectName("results-page");
        m_summary->setObjectName("results-summary");
        m_list->setObjectName("results");
        m_list->setAccessibleName(Tr::tr("Results"));
        m_list->setFocusPolicy(Qt::TabFocus);
        m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
        m_list->setSelectionMode(QAbstractItemView::NoSelection);
        wrapItems(*m_list);
        QBoxLayout *column = makeColumn(this, 0, 2);
        column->setContentsMargins(zoomed(9), zoomed(2), zoomed(4), 0);
        column->addWidget(m_summary);
        column->addWidget(m_list, 1);

        onItemChosen(*m_list, [this](const QModelIndex &index) {
            if (index.row() < std::ssize(m_failures))
                m_checker.openFailure(PhaseVerdict(m_failures[index.row()]));
        });
        connect(&checker, &CodeChecker::finished, this, &ResultsPage::refresh);
        connect(&checker.job(), &Job::runningChanged, this, &ResultsPage::refresh);
        connect(&code, &UserCode::changed, this, [this] { m_summary->setText(summary()); });
        refresh();
    }

private:
    QString summary() const
    {
        if (m_checker.job().isRunning())
            return Tr::tr("Checking…");
        if (!m_checker.verdicts())
            return Tr::tr("One board proves little. Check on many boards tries hundreds, and "
                          "shrinks one on which a phase fails.");
        const CodeCheckResult &result = m_checker.verdicts()->result;
        if (m_checker.isOutOfDate())
            return Tr::tr("The code has changed since. Check again.");
        if (result.passes())
            return result.coverage;
        return result.firstFailure() ? Tr::tr(
                   "A fault may have been found on another board. Click it to open that board.")
                                     : Tr::tr("No phase is written yet.");
    }

    void addRow(const QString &text, const QColor &color)
    {
        (new QListWidgetItem(text, m_list))->setForeground(color);
    }

    void refresh()
    {
        m_summary->setText(summary());
        m_list->clear();
        m_failures.clear();
        if (!m_checker.verdicts())
            return;
        const CodeChecker::Report &verdicts = *m_checker.verdicts();
        const Theme &theme = currentTheme();
        QStringList right;
        QStringList missing;
        for (const PhaseVerdict &verdict : verdicts.result.phases) {
            if (verdict.fault) {
                m_failures.push_back(verdict);
                addRow("✕ " + toQString(verdict.fault->sentence), theme.bad);
            } else {
                (verdict.kind == PhaseVerdict::Kind::Right ? right : missing)
                    << toQString(verdict.phase);
            }
        }
        if (!right.isEmpty())
            addRow("✓ " + Tr::tr("Right: %1").arg(right.join(", ")), theme.good);
        if (!missing.isEmpty())
            addRow(Tr::tr("Not written: %1").arg(missing.join(", ")), theme.mutedText);
        for (const PhaseVerdict &verdict : verdicts.result.phases) {
            if (!verdict.note.isEmpty())
                addRow(verdict.note, theme.text);
        }
        for (const std::string &note : verdicts.result.notes)
            addRow(toQString(note), theme.mutedText);
    }

    CodeChecker &m_checker;
    QLabel *m_summary;
    QListWidget *m_list;
    std::vector<PhaseVerdict> m_failures; ///< The first rows.
};

} // namespace

QWidget *makeResultsPage(CodeChecker &checker, UserCode &code)
{
    return new ResultsPage(checker, code);
}

} // namespace combosheet
