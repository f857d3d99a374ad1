#include "ui/drawing/widgets/form_dialog.h"

#include "core/model/text.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace combosheet {

FormDialog::FormDialog(QWidget *parent, const QString &title, const QString &acceptText)
    : QDialog(parent), m_form(new QFormLayout), m_error(makeParagraph({}, "error"))
{
    setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!acceptText.isEmpty())
        buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    QBoxLayout *column = makeColumn(this, 16, 10);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(zoomed(380));
    layOut(column, {m_form, m_error, buttons});
    m_form->setSpacing(zoomed(8));
    m_error->hide();
}

QSpinBox *FormDialog::addNumber(const QString &label, int value, int least, int most)
{
    QSpinBox *field = add(label, new QSpinBox);
    field->setRange(least, most);
    field->setValue(value);
    return field;
}

QComboBox *FormDialog::addAlternatives(const QString &label, const QStringList &alternatives)
{
    QComboBox *field = add(label, new QComboBox);
    field->addItems(alternatives);
    return field;
}

void FormDialog::addHint(const QString &text)
{
    m_form->addRow(makeProse(text, "muted"));
}

void FormDialog::setRowVisible(QWidget *field, bool isVisible)
{
    m_form->setRowVisible(field, isVisible);
}

void FormDialog::removeRowsFrom(int first)
{
    while (rowCount() > first)
        m_form->removeRow(first);
    m_error->hide();
}

void FormDialog::orderFields()
{
    // The buttons were made first, so left alone they would get the typing, and Space would press
    // OK.
    QList<QWidget *> order;
    for (int row = 0; row < m_form->rowCount(); ++row) {
        if (const QLayoutItem *field = m_form->itemAt(row, QFormLayout::FieldRole)) {
            order << field->widget();
            if (field->widget()->focusPolicy() == Qt::NoFocus) // It only holds the fields.
                order << field->widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
        }
    }
    order.removeIf([](const QWidget *widget) { return !(widget->focusPolicy() & Qt::TabFocus); });
    if (!focusWidget() && !order.isEmpty())
        order.first()->setFocus(Qt::TabFocusReason);
    std::ranges::copy(findChild<QDialogButtonBox *>()->buttons(), std::back_inserter(order));
    for (qsizetype next = 1; next < order.size(); ++next)
        setTabOrder(order[next - 1], order[next]);
}

bool FormDialog::run(const std::function<void()> &apply)
{
    m_apply = apply;
    orderFields();
    return exec() == Accepted;
}

void FormDialog::accept()
{
    try {
        m_apply();
        QDialog::accept();
    } catch (const Error &error) {
        m_error->setText(QString::fromUtf8(error.what()));
        m_error->show();
    }
}

} // namespace combosheet
