#include "ui/panels/lessons/answer_card.h"

#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/layer_card.h"
#include "ui/panels/grid/orb_palette.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QSpinBox>

namespace combosheet {

AnswerCard::AnswerCard()
    : m_card(new LayerCard), m_palette(new OrbPalette), m_numberRow(new QWidget),
      m_number(new QSpinBox)
{
    m_number->setRange(1, Size::MaxSide * Size::MaxSide);
    m_number->setAccessibleName(Tr::tr("Number to give"));
    QLabel *label = makeLabel(m_number->accessibleName());
    QPushButton *next = makeButton(Tr::tr("Next number (+)"), [this] { m_number->stepUp(); });
    layOut(makeRow(m_numberRow), {Spacer, label, m_number, next, Spacer});
    layOut(makeColumn(this), {{m_card, 1}, m_palette, m_numberRow});

    GridView &view = m_card->view();
    view.setObjectName("grid-answer");
    view.viewport()->installEventFilter(this);
    setFocusProxy(&view);
    connect(&view, &GridView::typed, this, &AnswerCard::type);
    connect(m_palette, &OrbPalette::picked, this, [this](Orb orb) {
        m_orb = m_orb == orb ? std::nullopt : std::optional(orb);
        m_palette->setChosen(m_orb);
    });
}

void AnswerCard::start(const Prediction &prediction)
{
    m_prediction = &prediction;
    m_answer = prediction.blankAnswer();
    m_number->setValue(1);
    m_palette->setRules(prediction.run()->rules());
    m_orb.reset();
    m_palette->setChosen(m_orb);
    m_palette->setVisible(prediction.task() == Task::PlaceOrbs);
    m_numberRow->setVisible(prediction.takesNumbers());
    display(nullptr);
}

void AnswerCard::showVerdict(const Prediction::Feedback &verdict)
{
    display(&verdict);
}

int AnswerCard::brush() const
{
    if (m_prediction->task() == Task::MarkCells)
        return 1;
    return m_prediction->takesNumbers() ? m_number->value() : valueOf(m_orb.value_or(Orb::Empty));
}

// Dragging paints the brush, or rubs it out if the first cell already has it.
bool AnswerCard::eventFilter(QObject *, QEvent *event)
{
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress && event->type() != QEvent::MouseMove
        && event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto &mouse = *static_cast<QMouseEvent *>(event);
    const std::optional<Cell> cell = m_card->view().cellAt(mouse.pos());
    if (m_prediction->task() == Task::PlaceOrbs && !m_orb) {
        carry(*event, cell);
    } else if (cell && mouse.buttons() & Qt::LeftButton) {
        if (isPress)
            m_dragValue = m_answer[*cell] == brush() ? 0 : brush();
        m_card->view().showSelection(Selection::of({m_card->view().layer(), *cell}));
        fill([&](Cell each) { return each == *cell; }, m_dragValue);
    }
    return true;
}

// The held orb follows the mouse through empty cells, and passes over full ones.
void AnswerCard::carry(const QEvent &event, std::optional<Cell> cell)
{
    if (event.type() == QEvent::MouseButtonRelease)
        m_held.reset();
    else if (event.type() != QEvent::MouseMove)
        m_held = cell;
    if (!m_held || !cell)
        return;
    if (m_answer[*cell] == 0 && m_answer[*m_held] != 0) {
        std::swap(m_answer[*cell], m_answer[*m_held]);
        m_held = cell;
        display(nullptr);
        emit edited();
    }
    m_card->view().showSelection(Selection::of({&BoardLayer, *m_held}));
}

void AnswerCard::type(QChar character)
{
    const Selection selection = m_card->view().selection();
    const auto isSelected = [&](Cell cell) { return selection.contains(cell); };
    const std::optional<Orb> orb = m_prediction->run()->game().orbFor(character.toLatin1());
    if (character == '.' || character == '0') {
        fill(isSelected, 0);
    } else if (character == '+' || character == '-') {
        m_number->stepBy(character == '+' ? 1 : -1);
    } else if (m_prediction->task() == Task::PlaceOrbs && character != ' ') {
        if (orb)
            fill(isSelected, valueOf(*orb));
    } else if (m_prediction->takesNumbers() && character.isDigit()) {
        m_number->setValue(character.digitValue());
        fill(isSelected, brush());
    } else {
        fill(isSelected, m_answer[selection.current.cell] == brush() ? 0 : brush());
    }
}

void AnswerCard::fill(const std::function<bool(Cell)> &isChosen, int value)
{
    for (const Cell cell : readingOrder(m_answer.size())) {
        if (isChosen(cell))
            m_answer[cell] = value;
    }
    display(nullptr);
    emit edited();
}

void AnswerCard::display(const Prediction::Feedback *verdict)
{
    const Layer *layer = m_prediction->segment().phase->writes;
    const auto snapshot =
        std::make_shared<Snapshot>(m_prediction->run()->rules(), m_prediction->sheetWith(m_answer));
    const Grid<int> blank = m_prediction->blankAnswer();
    for (const Cell cell : readingOrder(m_answer.size())) {
        if (verdict)
            snapshot->mark({layer, cell}, std::ranges::count(verdict->wrongCells, cell) > 0
                                              ? CellLook::Wrong
                                              : CellLook::Right);
        else if (layer == &BoardLayer && m_answer[cell] != blank[cell])
            snapshot->mark({layer, cell}, CellLook::Written);
    }
    m_card->display(snapshot, layer, Tr::tr("Your answer"));
}

} // namespace combosheet
