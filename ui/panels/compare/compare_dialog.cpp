#include "ui/panels/compare/compare_dialog.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/compare/trial_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace combosheet {
namespace {

/// The board that the wave on screen began with.
Board boardOfWave(const Playhead &playhead)
{
    const Run &run = playhead.run();
    const Segment *first = run.startOf(playhead.wave());
    return first ? first->checkpoint.sheet.board() : run.result().start;
}

/// Two methods of one phase on the same board under one set of buttons, and a table of them all.
class CompareDialog : public QDialog
{
public:
    CompareDialog(Playhead &playhead, const Phase *phase, QWidget *parent)
        : QDialog(parent), m_setup(playhead.document().setup()),
          m_run(playhead.cursor().sharedRun()), m_wave(playhead.wave()),
          m_board(boardOfWave(playhead)), m_panes{new TrialPane, new TrialPane},
          m_verdict(makeLabel({}, "title")), m_table(new QTreeWidget)
    {
        setWindowTitle(Tr::tr("Compare methods"));
        resize(parent->size() * 0.92);
        m_verdict->setObjectName("verdict");
        m_table->setHeaderLabels({Tr::tr("Method"), Tr::tr("Result"), Tr::tr("Steps"),
                                  Tr::tr("Cells read"), Tr::tr("Cells written")});
        m_table->setRootIsDecorated(false);
        m_table->setSelectionMode(QAbstractItemView::NoSelection);
        m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
        const auto rows =
            static_cast<int>(allMethods(&Methods::grouping).size()) + (m_run->userPhases() ? 1 : 0);
        m_table->setFixedHeight(m_table->header()->sizeHint().height() + rows * zoomed(22)
                                + zoomed(10));

        std::vector<const Phase *> phases = phasesOf(m_setup);
        std::erase_if(phases, [this](const Phase *each) { return contendersFor(each).size() < 2; });
        if (std::ranges::count(phases, phase) == 0
            || (!playhead.cursor().step() && !m_run->isUserCode(phase)))
            phase = groupingPhaseOf(*m_setup.rules.game);
        auto *phaseChoice = new QComboBox;
        phaseChoice->setAccessibleName(Tr::tr("Phase"));
        for (const Phase *each : phases)
            phaseChoice->addItem(toQString(each->key));
        phaseChoice->setCurrentText(toQString(phase->key));
        connect(phaseChoice, &QComboBox::currentIndexChanged, this,
                [this, phases](int index) { startPhase(phases[index]); });

        QBoxLayout *heading = layOut(makeRow(nullptr, 0, 12), {phaseChoice, {m_verdict, 1}});
        QBoxLayout *panes = makeRow(nullptr, 0, 20);
        for (TrialPane *pane : m_panes) {
            panes->addWidget(pane, 1);
            connect(pane, &TrialPane::methodChanged, this, &CompareDialog::compareResults);
        }
        layOut(makeColumn(this, 12, 8), {heading, {panes, 1}, makeButtons(), m_table});
        for (const Job *job : {&m_panesJob, &m_tableJob})
            connect(job, &Job::failed, m_verdict, &QLabel::setText);
        startPhase(phase);
    }

private:
    /// A method, or the user's own code.
    struct Contender
    {
        QString name;
        QString title;
        bool isInUse;
        std::function<Trial(std::optional<int> passes)> attempt; ///< On any thread.
    };

    QList<Contender> contendersFor(const Phase *phase) const
    {
        QList<Contender> contenders;
        const Segment *own = m_run->find(phase, phase->isOfWave() ? m_wave : 0);
        if (own && m_run->isUserCode(phase) && phase->role != Role::Refill)
            contenders << Contender{
                Tr::tr("Your code"), Tr::tr("Your code"), true,
                [run = m_run, own](std::optional<int>) { return Trial(run, *own); }};

        const auto add = [&](const QString &name, const QString &title, const Methods &methods) {
            const auto attempt = [phase, methods, setup = m_setup,
                                  board = m_board](std::optional<int> passes) {
                Methods limited = methods;
                limited.passes = passes;
                return Trial(phase, setup, board, limited);
            };
            contenders << Contender{name, title, methods == m_setup.methods, attempt};
        };
        const std::vector<const Method *> methods = methodsOf(phase, m_setup);
        if (methods.empty())
            add(Tr::tr("built in"), Tr::tr("built in"), m_setup.methods);
        for (const Method *method : methods)
            add(toQString(method->key),
                toQString(method->name()) + ": " + toQString(method->summary()),
                phase->choosing(*method, m_setup.methods));
        return contenders;
    }

    QBoxLayout *makeButtons()
    {
        QBoxLayout *row = makeRow();
        const auto add = [&](const QString &text, const QKeySequence &keys,
                             const std::function<void()> &action) {
            QPushButton *button = makeButton(text, action);
            button->setShortcut(keys);
            row->addWidget(button);
            return button;
        };
        add(Tr::tr("Restart"), {"Ctrl+Shift+R"}, [this] { back(Level::Phase); });
        add(Tr::tr("Back"), {"F7"}, [this] { back(Level::Cell); });
        QPushButton *play = add(Tr::tr("Animate"), {"Ctrl+P"},
                                [this] { m_beat.isActive() ? m_beat.stop() : m_beat.start(); });
        add(Tr::tr("Step"), {"F8"}, [this] { forward(Level::Cell); });
        add(Tr::tr("Next group or pass"), {"F10"}, [this] { forward(Level::Group); });
        add(Tr::tr("Run to the end"), {"F5"}, [this] {
            forward(Level::Phase);
        })->setObjectName("compare-finish");
        row->addStretch();
        add(Tr::tr("Close"), {}, [this] { accept(); });

        play->setCheckable(true);
        m_beat.setInterval(250);
        connect(&m_beat, &QTimer::timeout, this, [this, play] {
            forward(Level::Cell);
            if (std::ranges::all_of(m_panes, &TrialPane::isFinished))
                play->click();
        });
        return row;
    }

    void startPhase(const Phase *phase)
    {
        // What is in use, against the first of the others.
        m_contenders = contendersFor(phase);
        QStringList titles;
        for (const Contender &contender : std::as_const(m_contenders))
            titles << contender.title;
        const auto inUse = static_cast<int>(
            (std::ranges::find(m_contenders, true, &Contender::isInUse) - m_contenders.begin())
            % titles.size());
        m_panes[0]->offer(titles, inUse, m_setup.methods.passes);
        m_panes[1]->offer(titles, inUse == 0 ? 1 : 0, m_setup.methods.passes);
        compareResults();
        fillTable();
    }

    void fillTable()
    {
        const auto tryAll = [contenders = m_contenders,
                             passes = m_setup.methods.passes](Progress &progress) {
            QList<QStringList> rows;
            for (const Contender &contender : contenders) {
                progress.check();
                const Trial trial = contender.attempt(passes);
                const Work &work = trial.segment().work;
                rows << QStringList{contender.name, toQString(trial.outcome()),
                                    QString::number(work.steps), QString::number(work.reads),
                                    QString::number(work.writes)};
            }
            return rows;
        };
        const auto fill = [this](const QList<QStringList> &rows) {
            for (const QStringList &row : rows)
                (new QTreeWidgetItem(m_table, row))->setSizeHint(0, {0, zoomed(22)});
        };
        m_table->clear();
        m_tableJob.start(tryAll, fill, UnfeltWait);
    }

    void compareResults()
    {
        const auto attemptOf = [this](const TrialPane *pane) {
            return std::bind_front(m_contenders[pane->chosen()].attempt, pane->passes());
        };
        const auto tryBoth = [left = attemptOf(m_panes[0]),
                              right = attemptOf(m_panes[1])](Progress &) {
            return std::array{left(), right()};
        };
        m_verdict->setText(Tr::tr("Working…"));
        m_panesJob.start(tryBoth, std::bind_front(&CompareDialog::showTrials, this), UnfeltWait);
    }

    void showTrials(const std::array<Trial, 2> &trials)
    {
        const std::vector<Cell> differences = trials[0].differencesFrom(trials[1]);
        m_panes[0]->display(trials[0], differences);
        m_panes[1]->display(trials[1], differences);
        m_verdict->setText(differences.empty()
                               ? Tr::tr("On this board the two give the same result.")
                               : Tr::tr("Cells where the results differ: %1. They are highlighted "
                                        "when a method finishes.")
                                     .arg(differences.size()));
    }

    void forward(Level level)
    {
        for (TrialPane *pane : m_panes)
            pane->forward(level);
    }

    void back(Level level)
    {
        for (TrialPane *pane : m_panes)
            pane->back(level);
    }

    Setup m_setup;
    std::shared_ptr<const Run> m_run;
    int m_wave;
    Board m_board;
    QList<Contender> m_contenders;
    std::array<TrialPane *, 2> m_panes;
    QLabel *m_verdict;
    QTreeWidget *m_table;
    QTimer m_beat;
    Job m_panesJob;
    Job m_tableJob;
};

} // namespace

void compareMethods(Playhead &playhead, const Phase *phase, QWidget *window)
{
    playhead.setPlaying(false);
    CompareDialog(playhead, phase, window).exec();
}

} // namespace combosheet
