#include "core/engine/scorer.h"
#include "core/lab/stats.h"
#include "ui/panels/lab/histogram.h"
#include "ui/panels/lab/lab_dialog.h"

#include <QSpinBox>

namespace combosheet {
namespace {

QString statsHeadline(const StatsRequest &request, const StatsResult &result)
{
    const Methods &methods = request.setup.methods;
    if (request.checksGrouping) {
        return Tr::tr("The %1 method groups %2 of the boards wrongly.")
            .arg(toQString(methods.grouping), percentText(100 * result.wrongRate()));
    }
    const QString share = percentText(100 * result.comboRate());
    if (request.isDealt) {
        return Tr::tr("The %1 method leaves a combo in %2 of its deals.")
            .arg(toQString(methods.deal), share);
    }
    return Tr::tr("%1 of random boards hold a combo.").arg(share);
}

QString statsMeans(const StatsRequest &request, const StatsResult &result)
{
    QStringList means{Tr::tr("Boards: %1").arg(QLocale().toString(result.boards)),
                      Tr::tr("Mean combos: %1").arg(result.meanCombos(), 0, 'f', 3),
                      Tr::tr("Mean waves: %1").arg(result.meanChains(), 0, 'f', 3)};
    if (hasScore(request.setup.rules))
        means << Tr::tr("Mean score: %1").arg(result.meanScore(), 0, 'f', 0);
    return means.join("  ·  ");
}

class StatsDialog : public LabDialog
{
public:
    StatsDialog(Document &document, QWidget *parent)
        : LabDialog(document, parent, Tr::tr("Statistics"), Tr::tr("Measure"))
    {
        m_measure = add("measure", {}, new QComboBox);
        m_measure->setAccessibleName(Tr::tr("What to measure"));
        m_measure->addItems({Tr::tr("Combos on random boards"),
                             Tr::tr("How often a grouping method is wrong"),
                             Tr::tr("How often a deal method leaves a combo")});
        m_grouping = addGrouping(Tr::tr("Method"), {.grouping = "two-pass", .passes = 2});
        m_deal = add("deal", Tr::tr("Method"), new QComboBox);
        for (const Method &deal : *phaseFor(*setup().rules.game, Role::Deal)->methods)
            addKey(m_deal, deal);
        m_boards = addNumber("boards", Tr::tr("Boards"), 100'000, {1, 2'000'000'000});
        m_boards->setStepType(QSpinBox::AdaptiveDecimalStepType);

        connect(m_measure, &QComboBox::currentIndexChanged, this, &StatsDialog::showRowsInUse);
        showRowsInUse();
        addResults(m_histogram);
        say(Tr::tr("Choose what to measure, then press Measure."));
    }

private:
    enum Measure { Combos, WrongGroups, DealtCombos };

    StatsRequest request() const
    {
        StatsRequest request{.setup = setup(),
                             .boards = m_boards->value(),
                             .isDealt = m_measure->currentIndex() == DealtCombos,
                             .checksGrouping = m_measure->currentIndex() == WrongGroups};
        Methods &methods = request.setup.methods;
        if (request.isDealt)
            methods.deal = methodIn(m_deal, &Methods::deal).key;
        if (request.checksGrouping)
            m_grouping.applyTo(methods);
        return request;
    }

    void showRowsInUse()
    {
        const StatsRequest asked = request();
        setRowVisible(m_grouping.method, asked.checksGrouping);
        setRowVisible(m_grouping.passes, asked.checksGrouping && m_grouping.takesPasses());
        setRowVisible(m_deal, asked.isDealt);
    }

    void start() override
    {
        const StatsRequest asked = request();
        m_histogram->setCounts({});
        job().start([asked](Progress &progress) { return gatherStats(asked, progress); },
                    [this, asked](const StatsResult &result) {
                        say(statsHeadline(asked, result) + '\n' + statsMeans(asked, result));
                        m_histogram->setCounts(result.histogram, asked.isDealt);
                    });
    }

    QComboBox *m_measure;
    GroupingFields m_grouping;
    QComboBox *m_deal;
    QSpinBox *m_boards;
    Histogram *m_histogram = new Histogram;
};

} // namespace

LabDialog *makeStatsDialog(Document &document, QWidget *parent)
{
    return new StatsDialog(document, parent);
}

} // namespace combosheet
