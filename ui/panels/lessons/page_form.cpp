#include "ui/panels/lessons/page_form.h"

#include "core/code/code_run.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/theme/localized.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace combosheet {
namespace {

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

QJsonArray hintsOf(const QJsonObject &question)
{
    const QJsonValue hint = question["hint"];
    return hint.isArray() || hint.isUndefined() ? hint.toArray() : QJsonArray{hint};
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

PageForm::PageForm(const QJsonObject &page, const Game &game)
    : m_page(page), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addLines("page-text", Tr::tr("Text"), wordsIn(page["text"]),
             [this](const QString &text) { m_page["text"] = withWords(m_page["text"], text); });
    addPanels(game);
    addLine("page-cell", Tr::tr("Cells to mark"), page["cell"].toVariant().toStringList().join(','),
            [this](const QString &text) { m_page["cell"] = text; })
        ->setPlaceholderText(Tr::tr("Such as E10, D12:F12"));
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
    field->setMinimumHeight(zoomed(54));
    m_form->addRow(label, field);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field, store] {
        store(field->toPlainText());
        emit edited();
    });
    return field;
}

void PageForm::addPanels(const Game &game)
{
    constexpr int Abreast = 5;
    const QStringList keys = panelKeysOf(game);
    QStringList titles;
    for (const Layer *layer : game.layers)
        titles << toQString(layer->title());
    titles << Tr::tr("Code") << Tr::tr("Variables") << Tr::tr("Combos") << Tr::tr("Sentence");
    const QStringList chosen = m_page["panels"].toVariant().toStringList();
    auto *grid = new QGridLayout;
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
    const QJsonArray before = question()["choices"].toArray();
    QJsonArray after;
    for (const QString &line : filledLines(lines)) {
        QJsonObject choice = before.at(after.size()).toObject();
        choice["text"] = withWords(choice["text"], line);
        after << choice;
    }
    setInQuestion("choices", after);
}

void PageForm::storeHints(const QString &lines)
{
    const QJsonArray before = hintsOf(question());
    QJsonArray after;
    for (const QString &line : filledLines(lines))
        after << withWords(before.at(after.size()), line);
    setInQuestion("hint", after);
}

void PageForm::storeReplies(const QString &lines)
{
    const QJsonObject before = question()["wrong"].toObject();
    QJsonObject after;
    for (const QString &line : filledLines(QString(lines).replace(u'：', ':'))) {
        const QString answer = line.section(':', 0, 0).trimmed();
        after[answer] = withWords(before[answer], line.section(':', 1).trimmed());
    }
    setInQuestion("wrong", after);
}

void PageForm::addQuestion(const Game &game)
{
    const QJsonObject start = question();
    auto *kind = new QComboBox;
    kind->setObjectName("question-kind");
    kind->addItems({Tr::tr("None"), Tr::tr("A number"), Tr::tr("A choice"),
                    Tr::tr("Predict the next phase"), Tr::tr("Write a phase")});
    kind->setCurrentIndex(kindOfQuestion(start));
    m_form->addRow(Tr::tr("Question"), kind);
    auto *phase = new QComboBox;
    for (const Phase *each : replaceablePhases(game))
        phase->addItem(toQString(each->key));
    const QString phaseOfPage = m_page["at"].toString().section(':', 0, 0);
    phase->setCurrentText(start["write"].toString(phaseOfPage));
    m_form->addRow(Tr::tr("Phase"), phase);

    const auto wordsUnder = [this](const QString &key) {
        return [this, key](const QString &text) {
            setInQuestion(key, withWords(question()[key], text));
        };
    };
    QStringList choices, hints, replies;
    for (const QJsonValue choice : start["choices"].toArray())
        choices << wordsIn(choice["text"]);
    for (const QJsonValue hint : hintsOf(start))
        hints << wordsIn(hint);
    for (const QString &answer : start["wrong"].toObject().keys())
        replies << answer + ": " + wordsIn(start["wrong"][answer]);

    QWidget *asked =
        addLine("question-text", Tr::tr("Ask"), wordsIn(start["text"]), wordsUnder("text"));
    QPlainTextEdit *listed = addLines("question-choices", Tr::tr("Choices"), choices.join('\n'),
                                      std::bind_front(&PageForm::storeChoices, this));
    QLineEdit *answer =
        addLine("question-answer", Tr::tr("Answer"), start["answer"].toVariant().toString(),
                [this](const QString &text) { setInQuestion("answer", text); });
    QPlainTextEdit *wrong = addLines("question-wrong", Tr::tr("Replies"), replies.join('\n'),
                                     std::bind_front(&PageForm::storeReplies, this));
    QPlainTextEdit *hinted = addLines("question-hints", Tr::tr("Hints"), hints.join('\n'),
                                      std::bind_front(&PageForm::storeHints, this));
    QWidget *because = addLine("question-because", Tr::tr("Why it is right"),
                               wordsIn(start["because"]), wordsUnder("because"));
    listed->setPlaceholderText(Tr::tr("One on each line"));
    wrong->setPlaceholderText(Tr::tr(
        "A line for each wrong answer that you expect, such as 2: That is the number of rows."));
    hinted->setPlaceholderText(Tr::tr("One on each line"));

    const auto showRows = [=, this] {
        const int chosen = kind->currentIndex();
        for (QWidget *row : QWidgetList{asked, hinted, because})
            m_form->setRowVisible(row, chosen != NoQuestion);
        for (QWidget *row : QWidgetList{answer, wrong})
            m_form->setRowVisible(row, chosen == NumberKind || chosen == ChoiceKind);
        m_form->setRowVisible(listed, chosen == ChoiceKind);
        m_form->setRowVisible(phase, chosen == WriteKind);
        answer->setPlaceholderText(chosen == ChoiceKind
                                       ? Tr::tr("1 for the first choice, 2 for the second…")
                                       : Tr::tr("A whole number"));
    };
    // Kept, so that trying "None" loses nothing that was typed.
    const auto setAside = std::make_shared<QJsonObject>();
    const auto storeKind = [=, this] {
        const int chosen = kind->currentIndex();
        if (!m_page.contains("question"))
            m_page["question"] = *setAside;
        setInQuestion("write", chosen == WriteKind ? QJsonValue(phase->currentText())
                                                   : QJsonValue::Undefined);
        setInQuestion("predict", chosen == PredictKind ? QJsonValue(true) : QJsonValue::Undefined);
        if (chosen == ChoiceKind)
            storeChoices(listed->toPlainText());
        else
            setInQuestion("choices", QJsonValue::Undefined);
        if (chosen == NoQuestion)
            *setAside = m_page.take("question").toObject();
        showRows();
        emit edited();
    };
    for (const QComboBox *box : {kind, phase})
        connect(box, &QComboBox::currentIndexChanged, this, storeKind);
    showRows();
}

} // namespace combosheet
