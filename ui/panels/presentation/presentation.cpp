#include "ui/panels/presentation/presentation.h"

#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/debugger/code_list.h"
#include "ui/panels/grid/layer_card.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QWidget>

namespace combosheet {
namespace {

/// The layers that a phase reads are not on screen, so the board stands in for them: it shows their
/// marks, and during Count it shades the orbs that are not matched.
Snapshot boardForTheRoom(Snapshot snapshot, const Cursor &cursor)
{
    if (const Step *step = cursor.step()) {
        for (const Address &read : step->reads)
            snapshot.mark({&BoardLayer, read.cell}, CellLook::Read);
    }
    const Layer *matches = snapshot.game().matchLayer;
    if (cursor.segment().phase->role == Role::Count && matches->isMask()) {
        for (const Cell cell : readingOrder(snapshot.rules().size)) {
            if (!isMatched(cursor.sheet()[{matches, cell}]))
                snapshot.mark({&BoardLayer, cell}, CellLook::Hidden);
        }
    }
    return snapshot;
}

/// "queue: E11 F12". The other lists are drawn on the board, or are too long for the back row.
QString waitingCells(const Cursor &cursor)
{
    const List *list = listUsedBy(cursor.segment().phase, cursor.run().setup());
    if (!list || list == &Trail || list->meaning != Meaning::Cell)
        return {};
    QString text = toQString(list->key) + ':';
    for (const int cell : cursor.sheet()[*list])
        text += ' ' + toQString(nameOf(unpacked(cell)));
    return text;
}

class Presentation : public QWidget
{
public:
    Presentation(Playhead &playhead, Display &display, QWidget *owner)
        : QWidget(owner, Qt::Window), m_playhead(playhead), m_display(display)
    {
        setObjectName("presentation");
        setWindowTitle(Tr::tr("Presentation"));
        setAttribute(Qt::WA_DeleteOnClose);

        // Everything is sized as a share of the screen, and not by the zoom.
        const double unit = std::min(owner->screen()->size().height() / 720.0,
                                     owner->screen()->size().width() / 1280.0);
        const auto sized = [unit](QLabel *label, int pixels) {
            label->setStyleSheet(QString("font-size: %1px").arg(qRound(pixels * unit)));
            return label;
        };
        m_board = new LayerCard(this, 1.7 * unit * 100 / zoomed(100));
        m_layer = new LayerCard(this, 1.7 * unit * 100 / zoomed(100));
        m_codeCard = makeFrame("card");
        m_code = new CodeList(qRound(22 * unit));
        m_caption = sized(makeLabel({}, "title"), 24);
        m_hint = sized(makeLabel({}, "muted"), 15);
        m_list = sized(makeLabel(), 22);
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_sentence = sized(makeParagraph(), 30);
        m_sentence->setAlignment(Qt::AlignTop);
        m_sentence->setObjectName("presentation-sentence");
        m_sentence->setFixedHeight(qRound(124 * unit));
        m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        makeColumn(m_codeCard, 4)->addWidget(m_code);

        QBoxLayout *heading = layOut(makeRow(), {m_caption, {m_hint, 1}});
        QBoxLayout *cards =
            layOut(makeRow(nullptr, 0, 12), {{m_board, 4}, {m_layer, 4}, {m_codeCard, 5}});
        layOut(makeColumn(this, 14, 6), {heading, {cards, 1}, m_list, m_sentence});
        m_codeCard->hide();

        for (LayerCard *card : {m_board, m_layer})
            card->view().makeInert();
        playAnimations(playhead, display, m_board->view());
        connect(&display, &Display::snapshotChanged, this, &Presentation::refresh);
        qApp->installEventFilter(this);
        refresh();
    }

protected:
    // The whole application is watched, so that a clicker works whatever has the focus.
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::KeyPress || !watched->isWidgetType() || !isVisible()
            || QApplication::activeModalWidget())
            return false;
        const int key = static_cast<QKeyEvent *>(event)->key();
        const bool isClicker = key == Qt::Key_PageDown || key == Qt::Key_PageUp;
        return (isClicker || static_cast<QWidget *>(watched)->window() == this) && pressKey(key);
    }

private:
    void refresh()
    {
        const Cursor &cursor = m_playhead.cursor();
        const Phase *phase = cursor.segment().phase;
        // While the board itself is being written, Count shows what was cleared.
        const Layer *written = phase->writes;
        m_board->display(
            std::make_shared<const Snapshot>(boardForTheRoom(*m_display.snapshot(), cursor)),
            &BoardLayer);
        m_layer->setVisible(cursor.segment().wave > 0);
        m_list->setText(waitingCells(cursor));
        m_layer->display(m_display.snapshot(), written == &BoardLayer ? &CountLayer : written);
        m_code->display(cursor.run().scriptFor(phase),
                        cursor.step() ? cursor.step()->line : nullptr);
        m_caption->setText(toQString(captionAt(cursor)));
        m_sentence->setText(m_playhead.sentence());
        m_hint->setText(Tr::tr("Page Down goes %1 (1, 2, 3) · C: pseudocode · Esc: leave")
                            .arg(toQString(choiceOf(m_playhead.stride()).summary())));
    }

    bool pressKey(int key)
    {
        switch (key) {
        case Qt::Key_PageDown:
        case Qt::Key_Right:
        case Qt::Key_Down:
        case Qt::Key_Space:
            m_playhead.forward(m_playhead.stride());
            return true;
        case Qt::Key_PageUp:
        case Qt::Key_Left:
        case Qt::Key_Up:
            m_playhead.back(m_playhead.stride());
            return true;
        case Qt::Key_Home:
            m_playhead.restart();
            return true;
        case Qt::Key_1:
        case Qt::Key_2:
        case Qt::Key_3:
            m_playhead.setStride(static_cast<Level>(key - Qt::Key_1));
            refresh();
            return true;
        case Qt::Key_C:
            m_codeCard->setVisible(m_codeCard->isHidden());
            return true;
        case Qt::Key_Escape:
        case Qt::Key_F12:
            close();
            return true;
        default:
            return false;
        }
    }

    Playhead &m_playhead;
    Display &m_display;
    LayerCard *m_board;
    LayerCard *m_layer;
    QWidget *m_codeCard;
    CodeList *m_code;
    QLabel *m_caption;
    QLabel *m_hint;
    QLabel *m_list;
    QLabel *m_sentence;
};

} // namespace

void startPresentation(Playhead &playhead, Display &display, QWidget *owner)
{
    auto *presentation = new Presentation(playhead, display, owner);
    presentation->setGeometry(owner->screen()->geometry());
    presentation->showFullScreen();
    presentation->activateWindow();
}

} // namespace combosheet
