#include "core/engine/narration.h"
#include "core/engine/swaps.h"
#include "core/io/tr.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/suite/suite_panels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace combosheet {
namespace {

/// A caption and a picture for each wave, and the board at the end. Only those in sight are drawn.
class WavePictures : public QWidget
{
public:
    void display(const Rules &rules, const Result &result)
    {
        m_rules = rules;
        m_result = result;
        resizeEvent(nullptr);
        update();
    }

protected:
    void resizeEvent(QResizeEvent *) override { setMinimumHeight(count() * pitch()); }

    void paintEvent(QPaintEvent *event) override
    {
        QPainter painter(this);
        for (int index = event->rect().top() / pitch();
             index < count() && index * pitch() <= event->rect().bottom(); ++index) {
            const bool isEnd = index == m_result.chains();
            const QString caption =
                isEnd ? Tr::tr("At the end")
                      : m_rules.game->wording(Tr::tr("Wave %1: %2"), Tr::tr("Chain %1: %2"))
                            .arg(index + 1)
                            .arg(toQString(listOf(m_result.waves[index].combos, *m_rules.game)));
            const QRect words(0, index * pitch(), width(), captionHeight());
            painter.setPen(currentTheme().text);
            painter.drawText(words, Qt::AlignBottom | Qt::TextWordWrap,
                             fontMetrics().elidedText(caption, Qt::ElideRight, width() * 17 / 10));
            const Sheet sheet =
                isEnd ? Sheet(*m_rules.game, m_result.final) : m_result.waves[index].sheet;
            painter.drawPixmap(
                words.bottomLeft() + QPoint(0, zoomed(3)),
                thumbnailOf(m_rules, sheet, pictureSize(), devicePixelRatioF(), currentTheme()));
        }
    }

private:
    int count() const { return m_result.chains() > 0 ? m_result.chains() + 1 : 0; }
    int captionHeight() const { return 2 * fontMetrics().height(); }
    int pitch() const { return captionHeight() + pictureSize().height() + zoomed(3); }
    QSize pictureSize() const
    {
        const Size size = m_rules.size;
        const int side =
            std::clamp(std::min(width() / size.columns, zoomed(220) / size.rows), 1, zoomed(26));
        return QSize(size.columns, size.rows) * side;
    }

    Rules m_rules = defaultGame().defaultRules;
    Result m_result;
};

std::pair<QString, const char *> verdictOn(const BoardOutcome &outcome, const Expectation &expected,
                                           const Game &game)
{
    if (outcome.actual.isEmpty())
        return {"✕ " + outcome.problem, "error"};
    if (expected.isEmpty())
        return {Tr::tr("This board has no expected result yet."), "muted"};
    const QStringList differences = differencesBetween(outcome.actual, expected, game);
    if (differences.isEmpty())
        return {"✓ " + Tr::tr("as expected"), "good"};
    return {"✕ " + Tr::tr("not as expected") + '\n' + differences.join('\n'), "error"};
}

QString totalsInWords(const Expectation &result, const Game &game)
{
    QString words = game.wording(Tr::tr("waves %1"), Tr::tr("chain of %1")).arg(*result.chains)
                    + " · " + Tr::tr("cleared %1").arg(*result.erased);
    return result.score ? words + " · " + Tr::tr("score %1").arg(*result.score) : words;
}

/// For a board on which nothing happens until the player swaps. Nothing for any other.
QString swapsInWords(const Result &result, const Rules &rules)
{
    constexpr std::size_t MostNamed = 3;
    if (!hasSwaps(*rules.game) || !result.waves.empty())
        return {};
    const std::vector<std::pair<Cell, Cell>> swaps = swapsOn(result.start, rules);
    if (swaps.empty())
        return Tr::tr("No swap makes a match.");
    QStringList names;
    for (const auto &[one, other] : std::span(swaps).first(std::min(swaps.size(), MostNamed)))
        names << toQString(nameOf(one) + '-' + nameOf(other));
    return Tr::tr("Swaps that make a match: %1 (%2)")
        .arg(swaps.size())
        .arg(names.join(", ") + (swaps.size() > MostNamed ? ", …" : ""));
}

} // namespace

QWidget *makeResultCard(Playhead &playhead, const SuiteResults &results, Notices &notices,
                        Commands &commands)
{
    Document &document = playhead.document();
    QAction *expect = commands.offer("expect", Tr::tr("Expect this"), {{"Ctrl+Shift+E"}}, [&] {
        const SuiteResults::Entry *entry = results.entryOf(document.setup());
        if (!entry)
            return;
        // What the user's code gives may be the very bug that the board is to guard against.
        document.editBoard(Tr::tr("Expected result"), [&](NamedBoard &board) {
            board.expect = playhead.code().isInUse()
                               ? expectationFrom(resolve(board.setup), board.setup)
                               : entry->outcome.actual;
        });
    });
    QLabel *source = makeLabel({}, "muted");
    QLabel *combos = makeLabel({}, "figure");
    QLabel *totals = makeParagraph();
    QLabel *verdict = makeParagraph();
    totals->setObjectName("result-totals");
    combos->setObjectName("result-combos");
    verdict->setObjectName("result-verdict");
    auto *waves = new WavePictures;
    QScrollArea *scroller = makeScroller(waves, Qt::TabFocus);
    scroller->setBackgroundRole(QPalette::Base);

    QBoxLayout *heading = layOut(makeRow(), {{makeLabel(Tr::tr("Result"), "title"), 1}, source});
    QPushButton *edit = makeCommandButton(commands["expect-edit"]);
    edit->setText(Tr::tr("Edit…"));
    QBoxLayout *expecting = layOut(makeRow(), {{makeCommandButton(expect), 1}, edit});
    QFrame *card = makeFrame("card");
    QPushButton *step = makeCommandButton(commands["step-through"], "primary");
    layOut(makeColumn(card, 9, 4),
           {heading, combos, totals, verdict, {scroller, 1}, expecting, step});

    const auto refresh = [=, &playhead, &document, &results, &notices] {
        const SuiteResults::Entry *entry = results.entryOf(document.setup());
        BoardOutcome outcome = entry ? entry->outcome : BoardOutcome();
        if (notices.isTelling(outcome.problem))
            outcome.problem = Tr::tr("The message below says what went wrong.");
        const bool hasEnded = !outcome.actual.isEmpty();
        const auto [words, role] = verdictOn(outcome, document.board().expect, document.game());
        source->setText(playhead.code().isInUse() ? Tr::tr("with your code")
                                                  : Tr::tr("as you type"));
        const QString count = document.game().wording(Tr::tr("Combos: %1"), Tr::tr("Groups: %1"));
        combos->setText(hasEnded ? count.arg(*outcome.actual.combos) : "…");
        totals->setText(hasEnded ? (totalsInWords(outcome.actual, document.game()) + '\n'
                                    + swapsInWords(outcome.result, document.setup().rules))
                                       .trimmed()
                                 : QString());
        verdict->setText(entry ? words : QString());
        setRole(verdict, role);
        waves->display(document.setup().rules, outcome.result);
        expect->setEnabled(hasEnded);
    };
    QObject::connect(&document, &Document::changed, card, refresh);
    QObject::connect(&results, &SuiteResults::changed, card, refresh);
    QObject::connect(&notices, &Notices::changed, card, refresh);
    refresh();
    return card;
}

} // namespace combosheet
