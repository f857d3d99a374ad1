#pragma once

#include <QDialog>
#include <QFormLayout>

class QComboBox;
class QLabel;
class QSpinBox;

namespace combosheet {

/// A form with OK and Cancel. If applying it throws an Error, the dialog shows the message and
/// stays open, so nothing typed is lost.
class FormDialog : public QDialog
{
public:
    FormDialog(QWidget *parent, const QString &title, const QString &acceptText = {});

    template<typename Field>
    Field *add(const QString &label, Field *field)
    {
        m_form->addRow(label, field);
        return field;
    }
    /// Without a label, across the whole form.
    void addWide(QWidget *field) { m_form->addRow(field); }
    QSpinBox *addNumber(const QString &label, int value, int least, int most);
    QComboBox *addAlternatives(const QString &label, const QStringList &alternatives);
    void addHint(const QString &text);
    void setRowVisible(QWidget *field, bool isVisible);
    int rowCount() const { return m_form->rowCount(); }
    /// To add others in their place, while the dialog is open. Call orderFields() afterwards.
    void removeRowsFrom(int first);
    /// Makes Tab go down the form, and then to the buttons.
    void orderFields();

    /// Shows the dialog until `apply` succeeds or the user cancels. Returns which.
    bool run(const std::function<void()> &apply);
    void accept() override;

private:
    QFormLayout *m_form;
    QLabel *m_error;
    std::function<void()> m_apply;
};

} // namespace combosheet
