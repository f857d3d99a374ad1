#include "ui/panels/compare/trial_pane.h"

#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/layer_card.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace combosheet {

TrialPane::TrialPane()
    : m_method(new QComboBox), m_passes(new QSpinBox), m_counters(makeLabel({}, "muted")),
      m_boardCard(new LayerCard), m_layerCard(new LayerCard), m_line(makeLabel({}, "code")),
      m_sentence(makeParagraph())
{
    m_method->setAccessibleName(Tr::tr("Method"));
    m_method->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_passes->setAccessibleName(Tr::tr("Passes"));
    m_passes->setRange(0, Methods::MaxPasses);
    m_passes->setSpecialValueText(Tr::tr("until nothing changes"));
    m_passes->setKeyboardTracking(false);
    m_sentence->setFixedHeight(zoomed(40));
    m_sentence->setAlignment(Qt::AlignTop);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QBoxLayout *choice = layOut(makeRow(), {{m_method, 1}, m_passes});
    QBoxLayout *cards = makeRow();
    for (LayerCard *card : {m_boardCard, m_layerCard}) {
        card->view().makeInert();
        cards->addWidget(card, 1);
    }
    layOut(makeColumn(this, 0, 5), {choice, {cards, 1}, m_counters, m_line, m_sentence});

    connect(m_method, &QComboBox::currentIndexChanged, this, &TrialPane::methodChanged);
    connect(m_passes, &QSpinBox::valueChanged, this, &TrialPane::methodChanged);
}

void TrialPane::offer(const QStringList &titles, int chosen, std::optional<int> passes)
{
    const QSignalBlocker quietMethod(m_method);
    const QSignalBlocker quietPasses(m_passes);
    m_method->clear();
    m_method->addItems(titles);
    m_method->setCurrentIndex(chosen);
    m_passes->setValue(passes.value_or(0));
}

int TrialPane::chosen() const
{
    return m_method->currentIndex();
}

std::optional<int> TrialPane::passes() const
{
    return m_passes->value() == 0 ? std::nullopt : std::optional(m_passes->value());
}

void TrialPane::display(const Trial &trial, const std::vector<Cell> &differences)
{
    m_trial = trial;
    m_differences = differences;
    m_cursor.emplace(trial.run(), trial.segment().begin);
    const Phase *phase = trial.segment().phase;
    m_passes->setVisible(!trial.run()->isUserCode(phase)
                         && takesPassLimit(phase, trial.run()->setup()));
    refresh();
}

void TrialPane::forward(Level level)
{
    if (!m_trial)
        return;
    if (!isFinished())
        m_cursor->forward(level);
    refresh();
}

void TrialPane::back(Level level)
{
    if (!m_trial)
        return;
    if (m_cursor->number() > m_trial->segment().begin)
        m_cursor->back(level);
    refresh();
}

void TrialPane::refresh()
{
    const auto snapshot = std::make_shared<Snapshot>(*m_cursor);
    if (isFinished()) {
        for (const Cell cell : m_differences)
            snapshot->mark({m_trial->layer(), cell}, CellLook::Differs);
    }
    m_boardCard->display(snapshot, &BoardLayer);
    m_layerCard->display(snapshot, m_trial->layer());
    m_layerCard->setVisible(m_trial->layer() != &BoardLayer);

    const Segment &segment = m_trial->segment();
    const Step *step = m_cursor->number() > segment.begin ? m_cursor->step() : nullptr;
    const Work work = step ? step->work : Work();
    m_counters->setText(Tr::tr("step %1 of %2 · %3 cells read · %4 written")
                            .arg(work.steps)
                            .arg(segment.work.steps)
                            .arg(work.reads)
                            .arg(work.writes));
    m_line->setText(step ? toQString(step->line->code()) : QString());
    setProse(m_sentence, step ? toQString(sentenceAt(*m_cursor))
                              : Tr::tr("%1 is about to begin.").arg(toQString(segment.phase->key)));
}

} // namespace combosheet
