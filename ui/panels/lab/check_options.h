#pragma once

#include "core/check/likely_cause.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace combosheet {

/// The fields of the Check dialog that few programs need.
class CheckOptions : public QFrame
{
public:
    CheckOptions();

    void followInTabOrder(QWidget *previous);
    /// Shows what a judge, or the lack of one, decides.
    void showPreset(const CheckRequest &request);
    /// Sets the field that suits a program with this cause.
    void allowFor(LikelyCause::Kind kind);
    /// Call it once the request has its own boards.
    void applyTo(CheckRequest &request) const;

private:
    void addField(QFormLayout *form, const char *name, const QString &label, QWidget *field);

    QWidgetList m_fields;
    QFormLayout *m_inputForm;
    QLineEdit *m_header;
    QLineEdit *m_footer;
    QComboBox *m_hiddenRows;
    QCheckBox *m_noGarbage;
    QSpinBox *m_waves;
    QSpinBox *m_boards;
    QSpinBox *m_timeout;
};

} // namespace combosheet
