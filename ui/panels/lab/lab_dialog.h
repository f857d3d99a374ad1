#pragma once

#include "core/document/workbook.h"
#include "core/io/tr.h"
#include "ui/session/jobs/job.h"

#include <QComboBox>
#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace combosheet {

class Document;

/// The fields that choose a grouping method.
struct GroupingFields
{
    QComboBox *method = nullptr;
    QSpinBox *passes = nullptr; ///< On show while the method is the sweep.

    bool takesPasses() const;
    void choose(const Methods &methods) const;
    void applyTo(Methods &methods) const;
};

/// What Find, Statistics and Check share: a form on the left, results on the right, and a job
/// with its progress between them. They work under the rules of the board on top.
class LabDialog : public QDialog
{
public:
    /// False once the board on top has other rules or another seed than the dialog was made for.
    /// Skyfall does not count.
    bool suitsDocument() const;
    bool isWorking() const { return m_job.isRunning(); }
    void done(int result) override;

protected:
    LabDialog(Document &document, QWidget *parent, const QString &title, const QString &startText);

    void showEvent(QShowEvent *event) override;
    /// Starts the job. An Error, thrown here or by the job, is shown above the results.
    virtual void start() = 0;
    void startAfresh();

    /// The name is for tests. With no label, the field takes the whole row.
    template<typename Field>
    Field *add(const char *name, const QString &label, Field *field)
    {
        addRow(name, label, field);
        return field;
    }
    QSpinBox *addNumber(const char *name, const QString &label, int value, Limits limits);
    GroupingFields addGrouping(const QString &label, const Methods &chosen);
    void setRowVisible(QWidget *field, bool isVisible);
    /// Call it last: it also settles the order of the Tab key.
    void addResults(QWidget *results);
    void say(const QString &message, const char *role = "title");

    Document &document() { return m_document; }
    Job &job() { return m_job; }
    /// The rules and seed with the game's default methods, and skyfall off unless it is ticked.
    Setup setup() const;
    /// Shows the board on a new tab, or on the tab that already holds it.
    void openBoard(const NamedBoard &board);

private:
    void addRow(const char *name, const QString &label, QWidget *field);

    Document &m_document;
    Setup m_setup;
    QFormLayout *m_form;
    QCheckBox *m_keepsSkyfall;
    QLabel *m_message;
    QBoxLayout *m_results;
    QWidgetList m_fields;
    QWidgetList m_afterFields;
    Job m_job;
};

/// Its thousands are set apart.
QSpinBox *makeCountField(int value, Limits limits);

/// Lists a method or a choice by its key, with its summary as a tip.
void addKey(QComboBox *list, const auto &entry)
{
    list->addItem(toQString(entry.key));
    list->setItemData(list->count() - 1, toQString(entry.summary()), Qt::ToolTipRole);
}

template<typename Enum>
Enum chosenIn(const QComboBox *list)
{
    return static_cast<Enum>(list->currentData().toInt());
}

inline const Method &methodIn(const QComboBox *list, Methods::Choice choice)
{
    return *findByKey(allMethods(choice), list->currentText().toStdString());
}

LabDialog *makeFindDialog(Document &document, QWidget *parent);
LabDialog *makeStatsDialog(Document &document, QWidget *parent);
LabDialog *makeCheckDialog(Document &document, QWidget *parent);

} // namespace combosheet
