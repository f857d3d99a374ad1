#include "core/debug/condition.h"
#include "core/engine/swaps.h"
#include "core/lab/find.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/item_views.h"
#include "ui/panels/lab/lab_dialog.h"
#include "ui/session/document/document.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QSpinBox>

namespace combosheet {
namespace {

struct FindExample
{
    QString title;
    QString condition;
    Methods methods;
};

QList<FindExample> findExamplesFor(const Setup &setup)
{
    const Game &game = *setup.rules.game;
    QList<FindExample> examples;
    for (const auto &[title, condition] : game.sampleConditions)
        examples.append(
            {toQString(title()), toQString(Text::verbatim(condition)(setup.rules.size.area()))});
    examples.append({Tr::tr("One large group"), "combos == 1 and largest >= 10"});
    if (findByKey(methodsOf(groupingPhaseOf(game), setup), "two-pass"))
        examples.append({Tr::tr("A small board that two-pass gets wrong"),
                         "wrong and erased <= 9",
                         {.grouping = "two-pass"}});
    return examples;
}

QPixmap pictureOfMatches(const Setup &setup, double pixelRatio)
{
    const Size size = setup.rules.size;
    const QSize room =
        QSize(zoomed(126), zoomed(208)).boundedTo(QSize(size.columns, size.rows) * zoomed(24));
    return thumbnailOf(setup.rules, firstWaveSheet(setup), room, pixelRatio, currentTheme());
}

class FindDialog : public LabDialog
{
public:
    FindDialog(Document &document, QWidget *parent)
        : LabDialog(document, parent, Tr::tr("Find boards"), Tr::tr("Find"))
    {
        m_condition = add("condition", Tr::tr("Condition"), new QLineEdit);
        auto *examples = add("examples", Tr::tr("Examples"), new QComboBox);
        const QString hint =
            Tr::tr("You can compare `combos`, `waves`, `cleared`, `largest`, `score` or a cell, as "
                   "in `D13 == red`. Join the parts with `and`, `or` and `not`.");
        add("hint", {},
            makeProse(
                hint + ' '
                    + (hasSwaps(*setup().rules.game)
                           ? Tr::tr("`swaps` is the number of swaps that would make a match.")
                           : Tr::tr("`wrong` means that the grouping method splits a group.")),
                "muted"));
        m_grouping = addGrouping(Tr::tr("Grouping"), {});
        m_count = addNumber("count", Tr::tr("Boards"), 12, {1, 500});
        m_seconds = addNumber("seconds", Tr::tr("Seconds at most"), 10, {1, 3600});
        offerExamples(examples);

        m_gallery->setObjectName("gallery");
        m_gallery->setAccessibleName(Tr::tr("Boards found"));
        setRole(m_gallery, "card");
        m_gallery->setViewMode(QListView::IconMode);
        m_gallery->setMovement(QListView::Static);
        m_gallery->setResizeMode(QListView::Adjust);
        m_gallery->setSpacing(zoomed(8));
        onItemChosen(*m_gallery, [this](const QModelIndex &index) {
            openBoard(m_found[index.row()]);
            QListWidgetItem *item = m_gallery->item(index.row());
            if (!item->text().startsWith("✓"))
                item->setText("✓ " + item->text());
        });
        addResults(m_gallery);
        say(Tr::tr("Type a condition or pick an example, then press Find."));
    }

private:
    void offerExamples(QComboBox *list)
    {
        const QList<FindExample> examples = findExamplesFor(setup());
        for (const FindExample &example : examples)
            list->addItem(example.title);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        list->setPlaceholderText(Tr::tr("Pick one"));
        m_condition->setText(examples.first().condition);
        connect(m_condition, &QLineEdit::textEdited, list, [list] { list->setCurrentIndex(-1); });
        connect(list, &QComboBox::activated, this, [this, examples](int index) {
            m_condition->setText(examples[index].condition);
            m_grouping.choose(examples[index].methods);
            startAfresh();
        });
    }

    void start() override
    {
        FindRequest request{.setup = setup(),
                            .condition = m_condition->text().toStdString(),
                            .count = m_count->value(),
                            .seconds = static_cast<double>(m_seconds->value())};
        m_grouping.applyTo(request.setup.methods);
        const Condition condition(request.condition, request.setup.rules, Condition::Scope::Find);
        if (condition.mentions(Quantity::Wrong) && !canMisgroup(request.setup))
            fail(Tr::tr("This grouping method is never wrong. Choose two-pass, or sweep with a "
                        "number of passes."));

        m_gallery->clear();
        m_found.clear();
        // A search that has been replaced, or whose dialog is gone, may still send boards.
        const auto deliver = [self = QPointer(this), request,
                              search = ++m_searches](const FoundBoard &found) {
            const auto showIfWanted = [self, request, search, found] {
                if (self && search == self->m_searches)
                    self->addThumbnail(request, found);
            };
            QMetaObject::invokeMethod(qApp, showIfWanted, Qt::QueuedConnection);
        };
        job().start([=](Progress &progress) { return findBoards(request, progress, deliver); },
                    [this, request](const FindResult &result) { sumUp(request, result); });
    }

    void addThumbnail(const FindRequest &request, const FoundBoard &found)
    {
        const Rules &rules = request.setup.rules;
        m_found.push_back(
            {.name = Tr::tr("Found %1").arg(m_found.size() + 1),
             .setup = withBoard(request.setup, found.board),
             .position = StartPosition,
             .notes = Tr::tr("It meets the condition: %1").arg(toQString(request.condition))});

        QString caption =
            Tr::tr("Combos %1, waves %2").arg(found.totals.combos).arg(found.totals.chains);
        if (hasSwaps(*rules.game) && found.totals.combos == 0)
            caption = Tr::tr("Swaps: %1").arg(countSwaps(found.board, rules));
        else if (hasScore(rules))
            caption += '\n' + Tr::tr("Score %1").arg(found.totals.score);
        const QPixmap picture = pictureOfMatches(m_found.back().setup, devicePixelRatioF());
        m_gallery->setIconSize(picture.deviceIndependentSize().toSize());
        m_gallery->addItem(new QListWidgetItem(untintedIcon(picture), caption));
    }

    void sumUp(const FindRequest &request, const FindResult &result)
    {
        if (result.boards.empty()) {
            say(Tr::tr("No board was found in %1 s. Allow more time, or use an easier condition.")
                    .arg(request.seconds));
            return;
        }
        say(Tr::tr("Found %1 of %2. Click those that you want to add to the document.")
                .arg(result.boards.size())
                .arg(request.count));
    }

    QLineEdit *m_condition;
    GroupingFields m_grouping;
    QSpinBox *m_count;
    QSpinBox *m_seconds;
    QListWidget *m_gallery = new QListWidget;
    std::vector<NamedBoard> m_found;
    int m_searches = 0;
};

} // namespace

LabDialog *makeFindDialog(Document &document, QWidget *parent)
{
    return new FindDialog(document, parent);
}

} // namespace combosheet
