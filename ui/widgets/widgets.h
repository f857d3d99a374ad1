#pragma once

#include <QString>

#include <functional>

class QBoxLayout;
class QFrame;
class QLabel;
class QListView;
class QMenu;
class QPushButton;
class QToolButton;
class QWidget;

// Small makers for the widgets that every panel uses. A "role" is a look in theme/widgets.qss.
namespace combosheet {

void setRole(QWidget *widget, const char *role);

/// Always plain text, so that nothing that a user typed is taken for HTML.
QLabel *makeLabel(const QString &text = {}, const char *role = "");
/// A plain label that wraps, and takes whatever width it is given.
QLabel *makeParagraph(const QString &text = {}, const char *role = "");
QFrame *makeFrame(const char *role);
/// It takes the focus by keyboard only, so a click leaves the grid's keys working.
QPushButton *makeButton(const QString &text, const std::function<void()> &action);
/// A small button whose menu is filled each time it opens.
QToolButton *makeMenuButton(const std::function<void(QMenu &)> &fill);

/// One of several alternatives, in a menu that is filled each time it opens.
void addChoice(QMenu &menu, const QString &text, bool isChosen,
               const std::function<void()> &choose);

/// Long items wrap, and are never cut short.
void wrapItems(QListView &list);
/// Opens the button's menu at a click.
void popUpMenuOf(QToolButton &button, QMenu &menu);

/// Margins and spacing are zoomed.
QBoxLayout *makeRow(QWidget *owner = nullptr, int margin = 0, int spacing = 6);
QBoxLayout *makeColumn(QWidget *owner = nullptr, int margin = 0, int spacing = 6);

/// Text for a button or menu, where "&" would otherwise mark a shortcut.
QString literal(QString text);
/// The same, with the arrow that promises a menu.
QString withMenuArrow(const QString &text);

/// Asks a question, and returns the index of the answer, or -1 for Cancel.
int ask(QWidget *parent, const QString &question, const QStringList &answers);

} // namespace combosheet
