#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/lessons/exercise_dialogs.h"
#include "ui/panels/lessons/lesson_panels.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace combosheet {
namespace {

using Outcome = LessonPlayer::Outcome;
using QuestionKind = LessonQuestion::Kind;

/// A button whose words wrap.
class ChoiceButton : public QPushButton
{
public:
    explicit ChoiceButton(const QString &text) : m_text(text), m_label(makeProse(text))
    {
        setAccessibleName(withoutBackticks(text));
        setFocusPolicy(Qt::TabFocus);
        setAutoDefault(true);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
        QBoxLayout *row = makeRow(this, 6);
        row->addSpacing(zoomed(5));
        row->addWidget(m_label, 1);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    void showVerdict(bool isRight)
    {
        setRole(this, isRight ? "right" : "wrong");
        setProse(m_label, (isRight ? "✓ " : "✕ ") + m_text);
    }

private:
    QString m_text;
    QLabel *m_label;
};

QLabel *makeNamedParagraph(const char *name, const QString &text, const char *role)
{
    QLabel *label = makeProse(text, role);
    label->setObjectName(name);
    return label;
}

/// A line of code that wrapped would seem to be indented otherwise, so a long one scrolls.
QWidget *makeListing(const QString &code)
{
    QLabel *listing = makeLabel(code, "code");
    listing->setObjectName("hint-code");
    listing->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QScrollArea *scroller = makeScroller(listing, Qt::NoFocus);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QTimer::singleShot(0, scroller,
                       [=] { scroller->setFixedHeight(listing->sizeHint().height() + zoomed(8)); });
    return scroller;
}

class PageCard : public QFrame
{
public:
    PageCard(LessonPlayer &player, Workspace &workspace, int textSize,
             const std::function<void()> &goOn)
        : m_player(player), m_workspace(workspace), m_question(player.page().question),
          m_scroller(makeScroller(nullptr, Qt::ClickFocus)), m_hints(makeColumn()),
          m_feedbackCard(makeFrame("note")),
          m_feedback(makeNamedParagraph("lesson-feedback", {}, "")),
          m_hint(makeButton(Tr::tr("Hint"), [&player] { player.showNextHint(); })),
          m_showMe(makeButton(Tr::tr("Show me"), [&player] { player.settle(Outcome::Shown); })),
          m_next(makeButton({}, goOn))
    {
        setRole(this, "card");
        auto *contents = new QWidget;
        contents->setStyleSheet(
            QString("QLabel, QLineEdit { font-size: %1px; }"
                    "QLabel[role=figure] { font-size: %2px; font-weight: bold; }"
                    "QLabel[role=muted], QLabel[role=code] { font-size: %3px; }")
                .arg(textSize)
                .arg(textSize * 5 / 4)
                .arg(textSize * 4 / 5));
        m_scroller->setObjectName("lesson-page");
        m_scroller->setBackgroundRole(QPalette::Base);

        const int number = numberOfLesson(player.path());
        const QString place =
            Tr::tr("page %1 of %2").arg(player.pageIndex() + 1).arg(player.lesson()->pages.size());
        m_body = makeColumn(contents, 0, 7);
        m_body->setContentsMargins(0, 0, zoomed(4), 0);
        m_body->addWidget(makeLabel(
            number > 0 ? Tr::tr("Lesson %1").arg(number) + " · " + place : place, "muted"));
        m_body->addWidget(makeParagraph(localized(player.lesson()->title), "figure"));
        m_body->addWidget(makeNamedParagraph("lesson-text", localized(player.page().text), ""));
        setFocusProxy(m_next);
        if (m_question) {
            m_body->addWidget(
                makeNamedParagraph("lesson-question", localized(question().text), "title"));
            constexpr std::array adders{&PageCard::addNumberField, &PageCard::addChoices,
                                        &PageCard::addPredictButton, &PageCard::addCodeButtons};
            (this->*adders[static_cast<int>(question().kind)])();
        }
        if (player.page().usesProgram())
            m_actions->addWidget(makeButton(Tr::tr("Save my game…"), [&workspace] {
                saveMyGame(workspace, workspace.playhead.code().files(),
                           workspace.document.setup().rules);
            }));
        makeColumn(m_feedbackCard, 8)->addWidget(m_feedback);
        layOut(m_body, {m_hints, m_feedbackCard, Spacer});
        m_scroller->setWidget(contents);

        QPushButton *back = makeButton("‹ " + Tr::tr("Previous"),
                                       [&player] { player.goToPage(player.pageIndex() - 1); });
        back->setEnabled(player.pageIndex() > 0);
        m_hint->setObjectName("lesson-hint");
        // Or "Show me" would move under the mouse of someone who asks for one hint more.
        QSizePolicy keepsPlace = m_hint->sizePolicy();
        keepsPlace.setRetainSizeWhenHidden(true);
        m_hint->setSizePolicy(keepsPlace);
        m_next->setObjectName("lesson-next");
        m_next->setAutoDefault(
            true); // So that Enter, having checked an answer, also turns the page.
        QBoxLayout *buttons = layOut(makeRow(), {back, m_hint, m_showMe, Spacer, m_next});
        layOut(makeColumn(this, 11, 8), {{m_scroller, 1}, m_actions, buttons});

        connect(&player, &LessonPlayer::attempted, this, &PageCard::showAttempt);
        showAttempt();
    }

private:
    void addNumberField()
    {
        auto *field = new QLineEdit(m_player.attempt().answer);
        field->setObjectName("lesson-answer");
        field->setAccessibleName(Tr::tr("Your answer"));
        field->setPlaceholderText(Tr::tr("a number"));
        const auto check = [this, field] {
            field->selectAll();
            m_player.answer(field->text());
        };
        connect(field, &QLineEdit::returnPressed, this, check);
        QPushButton *checkButton = makeButton(Tr::tr("Check"), check);
        m_answering = {field, checkButton};
        m_body->addLayout(layOut(makeRow(), {field, checkButton}));
        setFocusProxy(field);
    }

    void addChoices()
    {
        for (const Wording &choice : question().choices) {
            m_choices << new ChoiceButton(localized(choice));
            const QString number = QString::number(m_choices.size());
            m_choices.last()->setObjectName("lesson-choice-" + number);
            connect(m_choices.last(), &QPushButton::clicked, this, [this, number] {
                if (m_showMe->isVisible())
                    m_player.answer(number);
            });
            m_body->addWidget(m_choices.last());
        }
        setFocusProxy(m_scroller); // A button with the focus would look like a suggestion.
    }

    void addPredictButton()
    {
        const auto predict = [this] {
            m_player.showMoment();
            askForPrediction(m_workspace.playhead, window(),
                             [this] { m_player.settle(Outcome::Right); });
        };
        QPushButton *button = makeButton(Tr::tr("Predict…"),
                                         [this, predict] { m_workspace.notices.attempt(predict); });
        button->setAutoDefault(true);
        setRole(button, "primary");
        m_answering = {button};
        m_body->addWidget(button, 0, Qt::AlignLeft);
        setFocusProxy(button);
    }

    void addCodeButtons()
    {
        QPushButton *check =
            makeButton(Tr::tr("Check my %1").arg(toQString(question().phase->key)), [this] {
                m_workspace.notices.attempt(
                    [this] { m_workspace.checker.start(question().phase); });
            });
        check->setObjectName("lesson-check");
        setRole(check, "primary");
        m_actions->addWidget(check);
        connect(&m_workspace.notices, &Notices::changed, this, [this] {
            if (m_player.lesson() && m_player.page().asksForCode() && isVisible())
                setProse(m_feedback, feedback());
        });
        connect(&m_workspace.playhead.code(), &UserCode::arrived, this, &PageCard::showAttempt);
    }

    void showAttempt()
    {
        const LessonPlayer::Attempt &attempt = m_player.attempt();
        const bool isOpen =
            m_question
            && (attempt.outcome == Outcome::Unanswered || attempt.outcome == Outcome::Wrong);
        const int hintsBefore = m_hints->count();
        setProse(m_feedback, feedback());
        m_feedbackCard->setVisible(!m_feedback->text().isEmpty());
        setRole(m_feedbackCard, attempt.outcome == Outcome::Right   ? "success"
                                : attempt.outcome == Outcome::Wrong ? "error"
                                                                    : "note");
        showHints();
        if (const qsizetype chosen = isOpen       ? attempt.answer.toInt()
                                     : m_question ? question().answer
                                                  : 0;
            chosen > 0 && !m_choices.isEmpty())
            m_choices[chosen - 1]->showVerdict(!isOpen);

        m_next->setText(m_player.isOnLastPage()
                            ? Tr::tr("Finish")
                            : (isOpen ? Tr::tr("Skip") : Tr::tr("Next")) + " ›");
        setRole(m_next, isOpen ? "" : "primary");
        if (!isOpen && isVisible() && !m_player.page().asksForCode())
            m_next->setFocus();
        for (QWidget *widget : std::as_const(m_answering))
            widget->setEnabled(isOpen);
        m_hint->setVisible(isOpen && attempt.hintsShown < std::ssize(m_player.hintsTo(question())));
        m_showMe->setVisible(isOpen && question().kind != QuestionKind::Write);

        // Once the layout has made room for it.
        const QPointer<QWidget> news = m_hints->count() > hintsBefore
                                           ? m_hints->itemAt(m_hints->count() - 1)->widget()
                                           : m_feedbackCard;
        QTimer::singleShot(30, this, [this, news] {
            if (news && news->isVisible())
                m_scroller->ensureWidgetVisible(news, 0, 0);
        });
    }

    void showHints()
    {
        while (const std::unique_ptr<QLayoutItem> item{m_hints->takeAt(0)})
            delete item->widget();
        if (!m_question)
            return;
        const CodeLanguage *chosen = m_player.language();
        const std::vector<LessonHint> hints = m_player.hintsTo(question());
        for (const LessonHint &hint : hints) {
            if (m_hints->count() == m_player.attempt().hintsShown)
                break;
            QFrame *card = makeFrame("note");
            QBoxLayout *column = makeColumn(card, 5, 4);
            column->addWidget(makeLabel(
                Tr::tr("Hint %1 of %2").arg(m_hints->count() + 1).arg(hints.size()), "muted"));
            column->addWidget(makeProse(localized(hint.text)));
            for (const auto &[language, code] : hint.code.asKeyValueRange()) {
                if (!code.isEmpty() && (!chosen || chosen->key == language))
                    column->addWidget(makeListing(code));
            }
            m_hints->addWidget(card);
        }
    }

    QString feedback() const
    {
        const LessonPlayer::Attempt &attempt = m_player.attempt();
        if (!attempt.fault.isEmpty()) {
            const bool isTold = !m_workspace.playhead.isReady()
                                || m_workspace.notices.isTellingOfFaultIn(question().phase->key);
            return attempt.reply + ' '
                   + (isTold ? Tr::tr("The message under your code says why.") : attempt.fault);
        }
        if (attempt.outcome == Outcome::Unanswered || attempt.outcome == Outcome::Wrong)
            return attempt.reply;
        const QString because = localized(question().because);
        if (attempt.outcome == Outcome::Right)
            return "✓ " + Tr::tr("Correct. %1").arg(because);
        if (question().kind == QuestionKind::Predict)
            return because;
        return Tr::tr("The answer is %1. %2")
            .arg(question().kind == QuestionKind::Choice
                     ? "“" + localized(question().choices[question().answer - 1]) + "”"
                     : QString::number(question().answer),
                 because);
    }

    const LessonQuestion &question() const { return *m_question; }

    LessonPlayer &m_player;
    Workspace &m_workspace;
    std::optional<LessonQuestion> m_question;
    QScrollArea *m_scroller;
    QBoxLayout *m_body;
    QBoxLayout *m_actions = makeRow(); ///< They stay in sight, however many hints there are.
    QBoxLayout *m_hints;
    QFrame *m_feedbackCard;
    QLabel *m_feedback;
    QList<ChoiceButton *> m_choices;
    QWidgetList m_answering; ///< Switched off once the question is settled.
    QPushButton *m_hint;
    QPushButton *m_showMe;
    QPushButton *m_next;
};

} // namespace

QWidget *makePageCard(LessonPlayer &player, Workspace &workspace, int textSize,
                      const std::function<void()> &goOn)
{
    return new PageCard(player, workspace, textSize, goOn);
}

} // namespace combosheet
