#pragma once

#include "core/model/game.h"
#include "ui/panels/lessons/listed_items.h"

#include <QJsonObject>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace combosheet {

/// The words in the interface's language, of a wording as a lesson's file holds it.
QString wordsIn(const QJsonValue &wording);
/// The same wording with other words, and its other languages as they were.
QJsonValue withWords(const QJsonValue &wording, const QString &words);

/// The fields of one page. Each rewrites only its own key, so what was written by hand stays.
class PageForm : public QWidget
{
    Q_OBJECT

public:
    /// `cutItems` has those of each list, by its key. They outlast the form, to be pasted on
    /// another page.
    PageForm(const QJsonObject &page, const Game &game, QMap<QString, CutItems> &cutItems);

    const QJsonObject &page() const { return m_page; }

signals:
    void edited();

private:
    using Store = std::function<void(const QString &)>;

    QLineEdit *addLine(const char *name, const QString &label, const QString &text,
                       const Store &store);
    QPlainTextEdit *addLines(const char *name, const QString &label, const QString &text,
                             const Store &store);
    void addPanels(const Game &game);
    QComboBox *addAnswerCheck(const Game &game, const QJsonObject &question);
    void addQuestion(const Game &game);
    QJsonObject question() const { return m_page["question"].toObject(); }
    /// An undefined value takes the key away.
    void setInQuestion(const QString &key, const QJsonValue &value);
    void storeKind(int kind, const QString &phase);
    // Each takes a line for every item. A reply's is "5: why not".
    void storeChoices(const QString &lines);
    void storeHints(const QString &lines);
    void storeReplies(const QString &lines);

    QJsonObject m_page;
    QFormLayout *m_form;
    QMap<QString, CutItems> &m_cutItems;
};

} // namespace combosheet
