#include "ui/panels/presentation/presentation.h"

#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/debugger/code_list.h"
#include "ui/panels/debugger/variables_panel.h"
#include "ui/panels/sheet/combos_dock.h"
#include "ui/panels/sheet/layer_tiles.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QWidget>

namespace combosheet {
namespace {

/// Those that the phase reads or writes, so that no sentence speaks of one that is hidden, and none
/// is left over from an earlier phase. At the end, only the board is news.
std::vector<const Layer *> layersAtWork(const Cursor &cursor)
{
    if (cursor.atEnd() || cursor.number() <= cursor.run().startStep())
        return {&BoardLayer};
    const Segment &segment = cursor.segment();
    const Sheet &after = cursor.run().sheetAfter(segment);
    const Step &step = *cursor.step();
    std::vector<const Layer *> layers;
    for (const Layer *layer : cursor.run().game().layers) {
        const bool isFilledIn = after[layer] != segment.checkpoint.sheet[layer]
                                && after[layer] != Grid<int>(after.size());
        if (layer == &BoardLayer || layer == segment.phase->writes || isFilledIn
            || std::ranges::count(segment.phase->reads, layer) > 0
            || std::ranges::count(step.reads, layer, &Address::layer) > 0)
            layers.push_back(layer);
    }
    return layers;
}

class Presentation : public QWidget
{
public:
    Presentation(Workspace &workspace, QWidget *owner)
        : QWidget(owner, Qt::Window), m_playhead(workspace.playhead)
    {
        setObjectName("presentation");
        setWindowTitle(Tr::tr("Presentation"));
        setAttribute(Qt::WA_DeleteOnClose);

        // Everything is sized as a share of the screen, and not by the zoom.
        const double unit = std::min(owner->screen()->size().height() / 720.0,
                                     owner->screen()->size().width() / 1280.0);
        const auto sized = [unit](auto *widget, int pixels) {
            widget->setStyleSheet(QString("* { font-size: %1px }").arg(qRound(pixels * unit)));
            return widget;
        };
        const double scale = 1.7 * unit * 100 / zoomed(100);
        m_tiles = new LayerTiles(workspace, {&BoardLayer}, scale);
        m_tiles->leaveOutEmptyRows();
        m_tally = new CombosDock(m_playhead, workspace.display);
        m_tally->setFeatures(QDockWidget::NoDockWidgetFeatures);
        m_tally->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        sized(m_tally, 24);
        m_list = new VariablesPanel(m_playhead, workspace.display, VariablesPanel::Use::Projector,
                                    scale);
        m_count = sized(makeLabel({}, "title"), 24);
        m_count->setObjectName("presentation-tally");
        m_codeCard = makeFrame("card");
        m_code = new CodeList(qRound(22 * unit));
        m_caption = sized(makeLabel({}, "title"), 24);
        m_hint = sized(makeLabel({}, "muted"), 15);
        m_sentence = sized(makeParagraph(), 28);
        m_sentence->setAlignment(Qt::AlignTop);
        m_sentence->setObjectName("presentation-sentence");
        m_sentence->setFixedHeight(qRound(116 * unit));
        m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        makeColumn(m_codeCard, 4)->addWidget(m_code);

        m_side = new QWidget;
        layOut(makeColumn(m_side, 0, 8), {{m_codeCard, 3}, {m_tally, 2}});
        QBoxLayout *heading = layOut(makeRow(), {m_caption, Spacer, m_count});
        QBoxLayout *cards = layOut(makeRow(nullptr, 0, 12), {{m_tiles, 8}, {m_side, 5}});
        layOut(makeColumn(this, 14, 6), {heading, {cards, 1}, m_list, m_sentence, m_hint});
        m_codeCard->hide();

        connect(&workspace.display, &Display::snapshotChanged, this, &Presentation::refresh);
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
        const std::vector<const Layer *> layers = layersAtWork(cursor);
        m_tiles->showOnly(layers);
        // The whole tally takes the room that the layers leave. Otherwise it is one number.
        const int combos = tallyAt(cursor).combos;
        m_tally->setVisible(layers.size() == 1 && combos > 0);
        m_side->setVisible(!m_tally->isHidden() || !m_codeCard->isHidden());
        const QString soFar =
            cursor.run().game().wording(Tr::tr("Combos so far: %1"), Tr::tr("Groups cleared: %1"));
        m_count->setText(combos > 0 && m_tally->isHidden() ? soFar.arg(combos) : QString());
        m_list->setVisible(!cursor.atEnd());
        m_code->display(cursor.run().scriptFor(phase),
                        cursor.step() ? cursor.step()->line : nullptr);
        m_caption->setText(toQString(captionAt(cursor)));
        setProse(m_sentence, m_playhead.sentence());
        m_hint->setText(
            Tr::tr("Page Down steps %1 (change with 1, 2, 3) · C shows the pseudocode · Esc leaves")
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
            refresh();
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
    LayerTiles *m_tiles;
    QWidget *m_side;
    CombosDock *m_tally;
    QLabel *m_count;
    QWidget *m_codeCard;
    CodeList *m_code;
    QLabel *m_caption;
    QLabel *m_hint;
    QWidget *m_list;
    QLabel *m_sentence;
};

} // namespace

void startPresentation(Workspace &workspace, QWidget *owner)
{
    auto *presentation = new Presentation(workspace, owner);
    presentation->setGeometry(owner->screen()->geometry());
    presentation->showFullScreen();
    presentation->activateWindow();
}

} // namespace combosheet
