#include "ui/panels/lessons/page_form.h"

#include "core/code/code_run.h"
#include "core/engine/scorer.h"
#include "core/io/tr.h"
#include "core/teaching/lesson.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/theme/localized.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QWheelEvent>

namespace combosheet {
namespace {

/// The wheel scrolls the form, and must not change an answer on its way.
class SteadyComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

enum FormKind { NoQuestion, NumberKind, ChoiceKind, PredictKind, WriteKind };

FormKind kindOfQuestion(const QJsonObject &question)
{
    if (question.contains("write"))
        return WriteKind;
    if (question.contains("predict"))
        return PredictKind;
    return question.contains("choices") ? ChoiceKind : question.isEmpty() ? NoQuestion : NumberKind;
}

QStringList filledLines(const QString &text)
{
    QStringList lines = text.split('\n');
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    return lines;
}

/// Never blank, so that an item keeps its line though it lacks the interface's language.
QString lineOf(const QJsonValue &wording)
{
    QString words = wordsIn(wording);
    for (const QJsonValue other : wording.toObject())
        words = words.isEmpty() ? wordsIn(other) : words;
    return words.trimmed().isEmpty() ? "…" : words;
}

QList<ListedItem> choicesOf(const QJsonObject &question)
{
    QList<ListedItem> items;
    for (const QJsonValue choice :
         question[question.contains("choices") ? "choices" : "spare-choices"].toArray())
        items << ListedItem{lineOf(choice["text"]).replace('\n', ' '), choice};
    return items;
}

QList<ListedItem> hintsOf(const QJsonObject &question)
{
    const QJsonValue hints = question.value("hint");
    QList<ListedItem> items;
    for (const QJsonValue hint :
         hints.isArray() || hints.isUndefined() ? hints.toArray() : QJsonArray{hints})
        items << ListedItem{lineOf(hint).replace('\n', ' '), hint};
    return items;
}

// The one item of an answer has a line for each of its replies.
QList<ListedItem> repliesOf(const QJsonObject &question)
{
    const QJsonObject wrong = question.value("wrong").toObject();
    QList<ListedItem> items;
    for (const QString &answer : wrong.keys())
        items << ListedItem{answer + ": "
                                + lineOf(wrong[answer]).replace('\n', '\n' + answer + ": "),
                            wrong[answer]};
    return items;
}

QString textOf(const QList<ListedItem> &items)
{
    QStringList lines;
    for (const ListedItem &item : items)
        lines << item.line;
    return lines.join('\n');
}

/// Moves a value to another key, where a question of another kind does not trip over it.
void moveKey(QJsonObject &object, const QString &from, const QString &to)
{
    if (object.contains(from))
        object.insert(to, object.take(from));
}

} // namespace

QString wordsIn(const QJsonValue &wording)
{
    const QJsonValue words = wording.isObject() ? wording[lessonLanguage()] : wording;
    return words.toVariant().toStringList().join('\n');
}

QJsonValue withWords(const QJsonValue &wording, const QString &words)
{
    if (!wording.isObject())
        return words;
    QJsonObject languages = wording.toObject();
    languages[lessonLanguage()] = words;
    return languages;
}

PageForm::PageForm(const QJsonObject &page, const Game &game, QMap<QString, CutItems> &cutItems)
    : m_page(page), m_form(new QFormLayout(this)), m_cutItems(cutItems)
{
    m_form->setContentsMargins(0, 0, zoomed(3), 0);
    m_form->setSpacing(zoomed(5));
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addLines("page-text", Tr::tr("Text"), wordsIn(page["text"]), [this](const QString &text) {
        m_page["text"] = withWords(m_page.value("text"), text);
    })->setFixedHeight(zoomed(88));
    addPanels(game);
    addLine("page-cell", Tr::tr("Cells"), page["cell"].toVariant().toStringList().join(','),
            [this](const QString &text) { m_page["cell"] = text; })
        ->setPlaceholderText(Tr::tr("Click cells on the sheet to circle them"));
    addQuestion(game);
}

QLineEdit *PageForm::addLine(const char *name, const QString &label, const QString &text,
                             const Store &store)
{
    auto *field = new QLineEdit(text);
    field->setObjectName(name);
    m_form->addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, [this, store](const QString &typed) {
        store(typed);
        emit edited();
    });
    return field;
}

QPlainTextEdit *PageForm::addLines(const char *name, const QString &label, const QString &text,
                                   const Store &store)
{
    auto *field = new QPlainTextEdit(text);
    field->setObjectName(name);
    field->setTabChangesFocus(true);
    field->setFixedHeight(zoomed(52));
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_form->addRow(label, field);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field, store] {
        store(field->toPlainText());
        emit edited();
    });
    return field;
}

void PageForm::addPanels(const Game &game)
{
    constexpr int Abreast = 3;
    const QStringList keys = panelKeysOf(game);
    QStringList titles;
    for (const Layer *layer : game.layers)
        titles << toQString(layer->title());
    titles << Tr::tr("Code") << Tr::tr("Variables") << Tr::tr("Combos") << Tr::tr("Sentence");
    QStringList chosen;
    try {
        chosen = panelsNamedBy(m_page);
    } catch (const Error &) { // The page's warning tells of it, and a click mends it.
    }
    auto *grid = new QGridLayout;
    grid->setSpacing(zoomed(2));
    m_form->addRow(Tr::tr("Panels"), grid);
    for (int index = 0; index < keys.size(); ++index) {
        auto *box = new QCheckBox(titles[index]);
        box->setObjectName("panel-" + keys[index]);
        box->setChecked(
            chosen.contains(keys[index])
            || (chosen.contains("layers") && index > 0 && index < std::ssize(game.layers)));
        grid->addWidget(box, index / Abreast, index % Abreast);
        connect(box, &QCheckBox::clicked, this, [this, keys] {
            QJsonArray panels;
            for (const QString &key : keys) {
                if (findChild<QCheckBox *>("panel-" + key)->isChecked())
                    panels << key;
            }
            m_page["panels"] = panels;
            emit edited();
        });
    }
}

void PageForm::setInQuestion(const QString &key, const QJsonValue &value)
{
    QJsonObject changed = question();
    changed.insert(key, value);
    m_page["question"] = changed;
}

void PageForm::storeChoices(const QString &lines)
{
    QJsonArray after;
    for (const ListedItem &item :
         itemsOfLines(filledLines(lines), choicesOf(question()), m_cutItems["choices"])) {
        QJsonObject choice = item.value.toObject();
        if (item.isEdited)
            choice["text"] = withWords(choice.value("text"), item.line);
        after << choice;
    }
    setInQuestion("choices", after);
}

void PageForm::storeHints(const QString &lines)
{
    QJsonArray after;
    for (const ListedItem &item :
         itemsOfLines(filledLines(lines), hintsOf(question()), m_cutItems["hint"]))
        after << (item.isEdited ? withWords(item.value, item.line) : item.value);
    setInQuestion("hint", after);
}

void PageForm::storeReplies(const QString &lines)
{
    static const QRegularExpression colon("[:：]");
    QMap<QString, QStringList> byAnswer;
    for (const QString &line : filledLines(lines)) {
        const qsizetype end = (line + ':').indexOf(colon);
        byAnswer[line.left(end).trimmed()] << line.mid(end + 1).trimmed();
    }
    QStringList joined;
    for (const auto &[answer, words] : byAnswer.asKeyValueRange())
        joined << answer + ": " + words.join('\n' + answer + ": ");
    const QList<ListedItem> items =
        itemsOfLines(joined, repliesOf(question()), m_cutItems["wrong"]);
    QJsonObject after;
    for (qsizetype index = 0; const auto &[answer, words] : byAnswer.asKeyValueRange()) {
        const ListedItem &item = items[index++];
        after[answer] = item.isEdited ? withWords(item.value, words.join('\n')) : item.value;
    }
    setInQuestion("wrong", after);
}

// What the new kind has no use for stays in the file, in case the author changes back.
void PageForm::storeKind(int kind, const QString &phase)
{
    if (!m_page.contains("question"))
        moveKey(m_page, "spare-question", "question");
    QJsonObject changed = question();
    changed.insert("write", kind == WriteKind ? QJsonValue(phase) : QJsonValue::Undefined);
    changed.insert("predict", kind == PredictKind ? QJsonValue(true) : QJsonValue::Undefined);
    moveKey(changed, "choices", "spare-choices");
    const QJsonArray choices = changed.take("spare-choices").toArray();
    if (kind == ChoiceKind || !choices.isEmpty())
        changed[kind == ChoiceKind ? "choices" : "spare-choices"] = choices;
    m_page.remove("question");
    if (kind != NoQuestion || !changed.isEmpty())
        m_page[kind == NoQuestion ? "spare-question" : "question"] = changed;
}

QComboBox *PageForm::addAnswerCheck(const Game &game, const QJsonObject &question)
{
    auto *field = new SteadyComboBox;
    field->setObjectName("question-of");
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->addItem(Tr::tr("nothing: only warn me"));
    field->addItem(Tr::tr("the number of combos"), "combos");
    field->addItem(Tr::tr("the number of waves"), "chains");
    field->addItem(Tr::tr("the number of cells cleared"), "erased");
    if (game.scorer->points)
        field->addItem(Tr::tr("the score"), "score");
    // One that was written by hand may name a cell or a variable.
    const QString name = question["of"].toString();
    if (!name.isEmpty() && field->findData(name) < 0)
        field->addItem(name, name);
    field->setCurrentIndex(std::max(0, field->findData(name)));
    m_form->addRow(Tr::tr("Must match"), field);
    connect(field, &QComboBox::currentIndexChanged, this, [this, field](int index) {
        setInQuestion("of", index > 0 ? QJsonValue(field->currentData().toString())
                                      : QJsonValue::Undefined);
        emit edited();
    });
    return field;
}

void PageForm::addQuestion(const Game &game)
{
    const QJsonObject start =
        m_page.value(m_page.contains("question") ? "question" : "spare-question").toObject();
    auto *kind = new SteadyComboBox;
    kind->setObjectName("question-kind");
    kind->addItems({Tr::tr("None"), Tr::tr("A number"), Tr::tr("A choice"),
                    Tr::tr("Predict the next phase"), Tr::tr("Write a phase")});
    kind->setCurrentIndex(kindOfQuestion(question()));
    m_form->addRow(Tr::tr("Question"), kind);
    auto *phase = new SteadyComboBox;
    for (const Phase *each : replaceablePhases(game))
        phase->addItem(toQString(each->key));
    const QString phaseOfPage = m_page.value("at").toString().section(':', 0, 0);
    phase->setCurrentText(start["write"].toString(phaseOfPage));
    m_form->addRow(Tr::tr("Phase"), phase);

    const auto wordsUnder = [this](const QString &key) {
        return [this, key](const QString &text) {
            setInQuestion(key, withWords(question().value(key), text));
        };
    };
    QWidget *asked =
        addLine("question-text", Tr::tr("Ask"), wordsIn(start["text"]), wordsUnder("text"));
    QPlainTextEdit *listed =
        addLines("question-choices", Tr::tr("Choices"), textOf(choicesOf(start)),
                 std::bind_front(&PageForm::storeChoices, this));
    QLineEdit *answer =
        addLine("question-answer", Tr::tr("Answer"), start["answer"].toVariant().toString(),
                [this](const QString &text) { setInQuestion("answer", text); });
    QComboBox *checked = addAnswerCheck(game, start);
    QPlainTextEdit *wrong = addLines("question-wrong", Tr::tr("Replies"), textOf(repliesOf(start)),
                                     std::bind_front(&PageForm::storeReplies, this));
    QPlainTextEdit *hinted = addLines("question-hints", Tr::tr("Hints"), textOf(hintsOf(start)),
                                      std::bind_front(&PageForm::storeHints, this));
    QWidget *because = addLine("question-because", Tr::tr("Why it is right"),
                               wordsIn(start["because"]), wordsUnder("because"));
    listed->setPlaceholderText(Tr::tr("One on each line"));
    wrong->setPlaceholderText(Tr::tr("Write a line for each wrong answer that you expect. For "
                                     "example, “2: That is the number of rows.”"));
    wrong->setFixedHeight(zoomed(70));
    hinted->setPlaceholderText(Tr::tr("One on each line"));

    const auto showRows = [=, this] {
        const int chosen = kind->currentIndex();
        for (QWidget *row : QWidgetList{asked, hinted, because})
            m_form->setRowVisible(row, chosen != NoQuestion);
        for (QWidget *row : QWidgetList{answer, wrong})
            m_form->setRowVisible(row, chosen == NumberKind || chosen == ChoiceKind);
        m_form->setRowVisible(checked, chosen == NumberKind);
        m_form->setRowVisible(listed, chosen == ChoiceKind);
        m_form->setRowVisible(phase, chosen == WriteKind);
        answer->setPlaceholderText(chosen == ChoiceKind
                                       ? Tr::tr("1 for the first choice, 2 for the second…")
                                       : Tr::tr("A whole number"));
    };
    const auto takeKind = [=, this] {
        storeKind(kind->currentIndex(), phase->currentText());
        showRows();
        emit edited();
    };
    for (const QComboBox *box : {kind, phase})
        connect(box, &QComboBox::currentIndexChanged, this, takeKind);
    showRows();
}

} // namespace combosheet
