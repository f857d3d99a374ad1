#include "ui/panels/sheet/combos_dock.h"

#include "core/io/tr.h"
#include "ui/drawing/painting/cell_painter.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/item_views.h"

#include <QAbstractItemDelegate>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>

namespace combosheet {

/// One row of the Combos panel.
struct WaveRow
{
    QString title;
    const Game *game = nullptr;
    std::vector<Combo> combos;
    QString aside; ///< The wave's formula, or how far it has got.

    bool operator==(const WaveRow &) const = default;
};

/// Paints the WaveRow in an item's Qt::UserRole, as briefly as its width demands.
class WaveDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    static int rowHeight(const QFontMetrics &metrics) { return metrics.height() * 5 / 4; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, rowHeight(option.fontMetrics)};
    }
};

void WaveDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    // Half a row at the bottom would only look broken.
    if (option.rect.top() > 0 && option.rect.bottom() > painter->device()->height() + zoomed(2))
        return;
    const auto row = index.data(Qt::UserRole).value<WaveRow>();
    const Game &game = *row.game;
    const Theme &theme = currentTheme();
    const QFontMetrics &metrics = option.fontMetrics;
    const int side = option.rect.height();
    const int gap = zoomed(8);

    painter->save();
    if (option.state & QStyle::State_HasFocus)
        painter->fillRect(option.rect, theme.accentTint);
    QRect room = option.rect.adjusted(gap, 0, -gap, 0);
    painter->setFont(option.font);
    painter->setPen(theme.mutedText);
    painter->drawText(room, Qt::AlignVCenter, row.title);
    room.setLeft(room.left() + std::max(zoomed(50), metrics.horizontalAdvance(row.title))
                 + gap / 2);
    painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight, row.aside);
    room.setRight(room.right() - metrics.horizontalAdvance(row.aside));

    // A large board's wave has a hundred combos, of which only the first few can be seen.
    const std::size_t mostSeen = std::max(0, room.width()) / side + 1;
    QStringList full;
    for (const Combo &combo : std::span(row.combos).first(std::min(row.combos.size(), mostSeen))) {
        full << QString("%1 × %2").arg(toQString(game.kindOf(combo.color)->name())).arg(combo.size);
    }
    const qsizetype count = std::ssize(row.combos);
    const int spare = room.width() - static_cast<int>(count) * (side + gap);
    const bool isRoomy = spare > 0 && metrics.horizontalAdvance(full.join("")) <= spare;

    painter->setPen(theme.text);
    for (qsizetype next = 0; next < full.size(); ++next) {
        const QString text = isRoomy ? full[next] : QString::number(row.combos[next].size);
        const int width = side + metrics.horizontalAdvance(text) + gap;
        if (!isRoomy && width + (next + 1 < count ? 2 * side : 0) > room.width()) {
            painter->drawText(room, Qt::AlignVCenter, QString("+%1").arg(count - next));
            break;
        }
        paintFace(*painter, QRect(room.topLeft(), QSize(side, side)),
                  orbLook(row.combos[next].color, game), theme);
        painter->drawText(room.adjusted(side + 1, 0, 0, 0), Qt::AlignVCenter, text);
        room.setLeft(room.left() + width);
    }
    painter->restore();
}

/// Damage by colour, or score and garbage, in as many lines as they need.
class CombosDock::ItemStrip : public QWidget
{
public:
    void setItems(const std::vector<ScoreReport::Item> &items, const Game &game)
    {
        m_items = items;
        m_game = &game;
        QStringList lines;
        for (const ScoreReport::Item &item : items)
            lines << toQString(item.explanation);
        setToolTip(lines.join('\n'));
        setAccessibleName(toolTip());
        fitHeight();
        update();
    }

protected:
    void resizeEvent(QResizeEvent *) override { fitHeight(); }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const std::vector<QRect> rects = places();
        for (std::size_t index = 0; index < rects.size(); ++index) {
            const QRect &rect = rects[index];
            const ScoreReport::Item &item = m_items[index];
            paintFace(painter, QRect(rect.topLeft(), QSize(rect.height(), rect.height())),
                      orbLook(item.orb, *m_game), currentTheme());
            painter.drawText(rect, Qt::AlignVCenter | Qt::AlignRight, toQString(item.text));
        }
    }

private:
    std::vector<QRect> places() const
    {
        const int side = WaveDelegate::rowHeight(fontMetrics());
        const int margin = zoomed(8);
        std::vector<QRect> rects;
        QPoint next(margin, 0);
        for (const ScoreReport::Item &item : m_items) {
            const int needed = fontMetrics().horizontalAdvance(toQString(item.text))
                               + (item.orb == Orb::Empty ? 1 : side + 2);
            if (next.x() > margin && next.x() + needed > width())
                next = {margin, next.y() + side};
            rects.emplace_back(next, QSize(needed, side));
            next.rx() += needed + zoomed(10);
        }
        return rects;
    }

    void fitHeight() { setFixedHeight(m_items.empty() ? 0 : places().back().bottom() + 1); }

    std::vector<ScoreReport::Item> m_items;
    const Game *m_game = nullptr;
};

CombosDock::CombosDock(Playhead &playhead, Display &display, Scoring scoring)
    : CardDock("combos-dock", Tr::tr("Combos so far")), m_playhead(playhead), m_display(display),
      m_scoring(scoring), m_title(makeLabel({}, "title")), m_count(makeLabel()),
      m_rows(new QListWidget), m_total(makeParagraph({}, "muted")), m_items(new ItemStrip)
{
    m_count->setObjectName("combos-count");
    m_total->setObjectName("combos-total");
    m_total->setIndent(zoomed(8));
    m_items->setObjectName("score-items");
    m_rows->setObjectName("combos-rows");
    m_rows->setAccessibleName(Tr::tr("Combos"));
    m_rows->setItemDelegate(new WaveDelegate(m_rows));
    m_rows->setUniformItemSizes(true);
    m_rows->setFocusPolicy(Qt::TabFocus);
    m_rows->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The latest wave is kept in view, and the wheel reaches the rest.
    m_rows->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    layOut(&titleRow(), {m_title, Spacer, m_count});
    layOut(&body(), {{m_rows, 1}, m_total, m_items})->setSpacing(0);

    onItemChosen(*m_rows, [this](const QModelIndex &index) {
        if (const Segment *count = m_playhead.run().find(Role::Count, index.row() + 1))
            m_playhead.seek(count->end());
    });
    connect(&display, &Display::snapshotChanged, this, &CombosDock::refresh);
    refresh();
}

void CombosDock::refresh()
{
    const Run &run = m_playhead.run();
    const Tally tally = tallyAt(m_playhead.cursor());
    const int count = tally.combos;
    m_title->setText(run.game().wording(windowTitle(), Tr::tr("Groups cleared")));
    fillRows(tally);
    m_count->setText(count > 0              ? QString::number(count)
                     : m_rows->count() == 0 ? Tr::tr("none yet")
                                            : QString());

    // Someone who has set the attack wants to see it. A plain score needs no asking.
    const bool explains = m_scoring == Scoring::Always || m_display.preferences().showsScoring
                          || run.setup().stats != Setup().stats;
    m_total->setText(toQString(tally.report.total));
    m_total->setVisible(explains && count > 0);
    m_items->setItems(explains || (hasScore(run.rules()) && count > 0)
                          ? tally.report.items
                          : std::vector<ScoreReport::Item>(),
                      run.game());
}

void CombosDock::fillRows(const Tally &tally)
{
    constexpr int MostRowsInSight = 3;
    const Run &run = m_playhead.run();
    // As high as this run will need, so that the panels above hold still.
    m_rows->setMinimumHeight(std::clamp(run.result().chains(), 1, MostRowsInSight)
                             * WaveDelegate::rowHeight(m_rows->fontMetrics()));
    const auto count = static_cast<int>(std::ranges::count_if(
        tally.rows, [](const Tally::Row &row) { return !row.combos.empty(); }));
    while (m_rows->count() > count)
        delete m_rows->takeItem(m_rows->count() - 1);
    while (m_rows->count() < count)
        m_rows->addItem(QString());
    for (int index = 0; index < count; ++index) {
        const Tally::Row &row = tally.rows[index];
        const WaveRow painted{toQString(row.title), &run.game(), row.combos, toQString(row.aside)};
        if (m_rows->item(index)->data(Qt::UserRole).value<WaveRow>() == painted)
            continue;
        m_rows->item(index)->setData(Qt::UserRole, QVariant::fromValue(painted));
        m_rows->item(index)->setText(toQString(row.text(run.game())));
    }
    m_rows->scrollToBottom();
}

} // namespace combosheet

Q_DECLARE_METATYPE(combosheet::WaveRow)
