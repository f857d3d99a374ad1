#pragma once

#include <QWidget>

class QLineEdit;

namespace combosheet {

class Session;

/// A sheet's name box and formula bar: where the selection is and what it holds. Typing an address
/// goes there, and typing cells enters them.
class FormulaBar : public QWidget
{
    Q_OBJECT

public:
    explicit FormulaBar(Session &session);

signals:
    /// Typing is over, so the keys belong to the grid again.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void goToName();

    Session &m_session;
    QLineEdit *m_name;
    QLineEdit *m_content;
};

} // namespace combosheet
