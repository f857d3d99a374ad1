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
    ResultsPage(CodeChecker &checker, Notices &notices)
        : m_checker(checker), m_notices(notices), m_summary(makeParagraph()),
          m_list(new QListWidget)
    {
        setObjectName("results-page");
        setMinimumHeight(zoomed(84));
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
        connect(&checker, &CodeChecker::verdictsChanged, this, &ResultsPage::refresh);
        connect(&checker.job(), &Job::runningChanged, this, &ResultsPage::refresh);
        connect(&notices, &Notices::changed, this, &ResultsPage::wordFailures);
        refresh();
    }

private:
    QString summary() const
    {
        if (m_checker.job().isRunning())
            return Tr::tr("Checking…");
        if (!m_checker.verdicts())
            return {};
        const CodeCheckResult &result = *m_checker.verdicts();
        if (result.passes())
            return result.coverage;
        return result.firstFailure()
                   ? Tr::tr("Click a mistake to see it on the smallest board that shows it.")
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
        const CodeCheckResult &verdicts = *m_checker.verdicts();
        const Theme &theme = currentTheme();
        QStringList right;
        QStringList missing;
        for (const PhaseVerdict &verdict : verdicts.phases) {
            if (verdict.fault) {
                m_failures.push_back(verdict);
                addRow({}, theme.bad);
            } else if (verdict.isOpen) {
                (verdict.kind == PhaseVerdict::Kind::Right ? right : missing)
                    << toQString(verdict.phase);
            }
        }
        if (!right.isEmpty())
            addRow("✓ " + Tr::tr("Correct: %1").arg(right.join(", ")), theme.good);
        if (!verdicts.rules.isEmpty())
            addRow(verdicts.rules, theme.text);
        if (!missing.isEmpty())
            addRow(Tr::tr("Not written: %1").arg(missing.join(", ")), theme.mutedText);
        for (const PhaseVerdict &verdict : verdicts.phases) {
            if (!verdict.note.isEmpty())
                addRow(verdict.note, theme.text);
        }
        for (const std::string &note : verdicts.notes)
            addRow(toQString(note), theme.mutedText);
        wordFailures();
    }

    void wordFailures()
    {
        for (int row = 0; const PhaseVerdict &failure : m_failures) {
            m_list->item(row++)->setText(
                "✕ "
                + (m_notices.isTellingOfFaultIn(failure.phase)
                       ? Tr::tr("%1 is wrong. The message under your code says why.")
                             .arg(toQString(failure.phase))
                       : withoutBackticks(toQString(failure.fault->sentence))));
        }
    }

    CodeChecker &m_checker;
    Notices &m_notices;
    QLabel *m_summary;
    QListWidget *m_list;
    std::vector<PhaseVerdict> m_failures; ///< The first rows.
};

} // namespace

QWidget *makeResultsPage(CodeChecker &checker, Notices &notices)
{
    return new ResultsPage(checker, notices);
}

} // namespace combosheet
