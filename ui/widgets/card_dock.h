#pragma once

#include <QDockWidget>

class QBoxLayout;

namespace combosheet {

/// A dock that looks like the other cards, with room for controls in its title bar.
class CardDock : public QDockWidget
{
public:
    CardDock(const QString &name, const QString &title);

    QBoxLayout &titleRow() { return *m_titleRow; }
    QBoxLayout &body() { return *m_body; }

private:
    QBoxLayout *m_titleRow;
    QBoxLayout *m_body;
};

} // namespace combosheet
