#include "core/check/check.h"
#include "core/code/language.h"
#include "core/io/safe_save.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/lab/check_options.h"
#include "ui/panels/lab/lab_dialog.h"
#include "ui/session/document/document.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>

namespace combosheet {
namespace {

constexpr char LastCommandKey[] = "check/command";
constexpr char LastJudgeKey[] = "check/judge";

/// The command line that runs a file, quoted as QProcess::splitCommand() reads it.
QString commandThatRuns(const QString &path)
{
    QString command = QDir::toNativeSeparators(path).replace('"', R"(""")");
    if (command.contains(' '))
        command = '"' + command + '"';
    const CodeLanguage *language = languageOfPath(path);
    return language && language->command ? language->command().join(' ') + ' ' + command : command;
}

QPlainTextEdit *makeReportPane(const char *name, const QString &title)
{
    auto *pane = new QPlainTextEdit;
    pane->setObjectName(name);
    pane->setAccessibleName(title);
    pane->setReadOnly(true);
    pane->setTabChangesFocus(true);
    pane->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    pane->setFont(codeFont(zoomed(13)));
    return pane;
}

class CheckDialog : public LabDialog
{
public:
    CheckDialog(Document &document, QWidget *parent)
        : LabDialog(document, parent, Tr::tr("Check a program"), Tr::tr("Run the check"))
    {
        addCommandRows();
        addDialectRows();
        m_triesUserBoards =
            add("own", {}, new QCheckBox(Tr::tr("Try this document's boards first")));
        m_triesUserBoards->setChecked(true);
        m_more = add("more", {}, sideButton(Tr::tr("More options"), [] {}));
        m_more->setCheckable(true);
        connect(m_more, &QPushButton::toggled, m_options, &QWidget::setVisible);
        addResults(makeResults());
        m_options->followInTabOrder(m_more);

        m_judge->setCurrentText(QSettings().value(LastJudgeKey).toString());
        showPreset();
        connect(m_judge, &QComboBox::currentIndexChanged, this, [this] { showPreset(); });
        say(Tr::tr("Compare your own program's answers with ComboSheet's."));
    }

private:
    /// One that is no wider than its words.
    static QPushButton *sideButton(const QString &text, const std::function<void()> &action)
    {
        QPushButton *button = makeButton(text, action);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        return button;
    }

    void addCommandRows()
    {
        // A command line is long, so it gets the whole row.
        QLabel *label = add("command-label", {}, makeLabel(Tr::tr("Command")));
        m_command = add("command", {}, new QLineEdit(QSettings().value(LastCommandKey).toString()));
        label->setBuddy(m_command);
        m_command->setPlaceholderText(commandThatRuns("mine.py"));
        add("browse", {}, sideButton(Tr::tr("Browse…"), [this] { browse(); }));
    }

    void browse()
    {
        const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Choose your program"));
        if (!path.isEmpty())
            m_command->setText(commandThatRuns(path));
    }

    void addDialectRows()
    {
        m_judge = add("judge", Tr::tr("Written for"), new QComboBox);
        m_judge->addItem(Tr::tr("This board's rules"));
        for (const OnlineJudge *judge : onlineJudges())
            m_judge->addItem(toQString(judge->title()));
        m_judgeRules = add("judge-rules", {}, makeParagraph({}, "muted"));
        m_question = add("question", Tr::tr("It prints"), new QComboBox);
        m_spelling = add("spelling", Tr::tr("It reads"), new QComboBox);
        for (const Choice<Spelling> &spelling : choices<Spelling>())
            m_spelling->addItem(toQString(spelling.summary()), static_cast<int>(spelling.value));
    }

    QWidget *makeResults()
    {
        m_report->setPlaceholderText(
            Tr::tr("Your program is started once for each board, without a shell. It reads the "
                   "rows from standard input, and prints its answer. The last number or grid that "
                   "it prints is taken as the answer."));
        m_remedy->setObjectName("remedy");
        m_addBoard->setObjectName("add-board");

        auto *results = new QWidget;
        QBoxLayout *offers = layOut(makeRow(), {m_remedy, m_addBoard, Spacer});
        layOut(makeColumn(results, 0, 8), {m_options, m_suite, {m_report, 1}, offers});
        for (QWidget *notYet : QWidgetList{m_options, m_suite, m_remedy, m_addBoard})
            notYet->hide();
        return results;
    }

    /// The request before any field but the judge has had its say.
    CheckRequest preset() const
    {
        if (m_judge->currentIndex() == 0)
            return {.setup = setup()};
        return underJudge(*onlineJudges()[m_judge->currentIndex() - 1], {},
                          Settings().with("seed", QString::number(setup().seed)));
    }

    void showPreset()
    {
        const CheckRequest request = preset();
        const Rules &rules = request.setup.rules;
        m_question->clear();
        for (const Question *question : allQuestions()) {
            const Layer *layer = layerAskedBy(*question, *rules.game);
            if (canAsk(*question, rules))
                m_question->addItem(toQString(question->summary(layer ? layer->title() : "")),
                                    toQString(question->key));
        }
        m_question->setCurrentIndex(m_question->findData(toQString(request.question.key)));
        m_spelling->setCurrentIndex(static_cast<int>(request.spelling));
        m_options->showPreset(request);
        m_judgeRules->setText(Tr::tr("The judge's rules apply instead: %1, %2 columns.")
                                  .arg(toQString(rules.game->title()))
                                  .arg(rules.size.columns));
        setRowVisible(m_judgeRules, request.promise.has_value());
    }

    void start() override
    {
        CheckRequest request = preset();
        request.program.command = QProcess::splitCommand(m_command->text());
        request.question =
            *findByKey(allQuestions(), m_question->currentData().toString().toStdString());
        request.spelling = chosenIn<Spelling>(m_spelling);
        if (m_triesUserBoards->isChecked()) {
            for (const NamedBoard &board : document().workbook().boards)
                request.userBoards.push_back({board.setup, board.name.toStdString()});
        }
        m_options->applyTo(request);
        storeSetting(LastCommandKey, m_command->text());
        storeSetting(LastJudgeKey, m_judge->currentText());

        m_report->clear();
        m_suite->hide();
        m_remedy->hide();
        m_addBoard->hide();
        job().start([request](Progress &progress) { return checkProgram(request, progress); },
                    [this, request](const CheckResult &result) { report(request, result); });
    }

    void report(const CheckRequest &request, const CheckResult &result)
    {
        m_report->setPlainText(findingsOf(request, result));
        showSuite(userBoardsReportOf(request, result).trimmed());
        if (!result.failure)
            return say(Tr::tr("No difference found."));
        say(result.failsEverywhere ? Tr::tr("The program fails on every board.")
                                   : toQString(result.origin));
        m_failingBoard = failingBoardOf(request, result);
        m_addBoard->setVisible(!result.failsEverywhere);
        m_cause = result.cause;
        if (m_cause) {
            m_remedy->setText(Tr::tr("Check again with %1").arg(m_cause->options));
            m_remedy->show();
        }
    }

    void showSuite(const QString &lines)
    {
        constexpr int MaxLinesInSight = 7;
        m_suite->setPlainText(lines);
        const int inSight = std::min(m_suite->blockCount(), MaxLinesInSight);
        m_suite->setFixedHeight(inSight * m_suite->fontMetrics().lineSpacing() + zoomed(24));
        m_suite->setVisible(!lines.isEmpty());
    }

    void addFailingBoard()
    {
        openBoard(m_failingBoard);
        say(Tr::tr("The failing board is open on the tab “%1”. Close this to step through it.")
                .arg(document().board().name));
    }

    /// Sets the field that stands for the cause's option, where it can be seen, and starts again.
    void takeUpCause()
    {
        if (m_cause->kind == LikelyCause::Kind::OtherSpelling) {
            m_spelling->setCurrentIndex(static_cast<int>(m_cause->spelling));
        } else if (m_cause->kind == LikelyCause::Kind::OtherJudge) {
            m_judge->setCurrentText(toQString(m_cause->judge->title()));
            showPreset();
        } else {
            m_options->allowFor(m_cause->kind);
            m_more->setChecked(true);
        }
        startAfresh();
    }

    QLineEdit *m_command;
    QComboBox *m_judge;
    QLabel *m_judgeRules;
    QComboBox *m_question;
    QComboBox *m_spelling;
    QCheckBox *m_triesUserBoards;
    QPushButton *m_more;
    CheckOptions *m_options = new CheckOptions;
    QPlainTextEdit *m_suite = makeReportPane("suite", Tr::tr("Your boards"));
    QPlainTextEdit *m_report = makeReportPane("report", Tr::tr("Report"));
    QPushButton *m_remedy = sideButton({}, [this] { takeUpCause(); });
    QPushButton *m_addBoard =
        sideButton(Tr::tr("Add the failing board"), [this] { addFailingBoard(); });
    NamedBoard m_failingBoard;
    std::optional<LikelyCause> m_cause;
};

} // namespace

LabDialog *makeCheckDialog(Document &document, QWidget *parent)
{
    return new CheckDialog(document, parent);
}

} // namespace combosheet
