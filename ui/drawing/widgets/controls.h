#pragma once

#include <QDockWidget>
#include <QEvent>
#include <QString>

#include <functional>

class QBoxLayout;
class QFrame;
class QKeyEvent;
class QLabel;
class QMenu;
class QPushButton;
class QScrollArea;
class QToolButton;

// Small makers for the widgets that every panel uses. A "role" is a look in theme/widgets.qss.
namespace combosheet {

void setRole(QWidget *widget, const char *role);

/// Always plain text, so that nothing that a user typed is taken for HTML.
QLabel *makeLabel(const QString &text = {}, const char *role = "");
/// A plain label that wraps, and takes whatever width it is given.
QLabel *makeParagraph(const QString &text = {}, const char *role = "");
/// Sets `names` in the code font. All else stays text, so long as only this changes the label.
void setProse(QLabel *label, const QString &text);
QLabel *makeProse(const QString &text, const char *role = "");
/// For a place that has only one font.
QString withoutBackticks(QString text);
QFrame *makeFrame(const char *role);
/// It takes the focus by keyboard only, so a click leaves the grid's keys working.
QPushButton *makeButton(const QString &text, const std::function<void()> &action);
/// A small button whose menu is filled each time it opens.
QToolButton *makeMenuButton(const std::function<void(QMenu &)> &fill);

/// One of several alternatives, in a menu that is filled each time it opens.
void addChoice(QMenu &menu, const QString &text, bool isChosen,
               const std::function<void()> &choose);

/// Opens the button's menu at a click.
void popUpMenuOf(QToolButton &button, QMenu &menu);

/// Frameless, and the contents take its width.
QScrollArea *makeScroller(QWidget *contents, Qt::FocusPolicy focus);
/// Zoomed in, the contents are at least this size times the zoom, and scroll. Otherwise they would
/// get whatever room the larger bars leave, and shrink.
QWidget *inZoomingScroller(QWidget *contents, QSize usualSize);

/// Margins and spacing are zoomed.
QBoxLayout *makeRow(QWidget *owner = nullptr, int margin = 0, int spacing = 6);
QBoxLayout *makeColumn(QWidget *owner = nullptr, int margin = 0, int spacing = 6);

/// A widget or a layout in a row or column, with its share of the spare room.
struct BoxPart
{
    BoxPart(QWidget *part, int share = 0) : widget(part), stretch(share) {}
    BoxPart(QLayout *part, int share = 0) : layout(part), stretch(share) {}

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch;
};
/// Empty room, which pushes its neighbours apart.
inline const BoxPart Spacer(static_cast<QWidget *>(nullptr));

/// Adds the parts in order, and returns the box: layOut(makeRow(), {label, {field, 1}, button}).
QBoxLayout *layOut(QBoxLayout *box, std::initializer_list<BoxPart> parts);

/// Text for a button or menu, where "&" would otherwise mark a shortcut.
QString literal(QString text);
/// The same, with the arrow that promises a menu.
QString withMenuArrow(const QString &text);

/// Either of the two.
bool isEnterKey(const QKeyEvent &key);

/// Asks a question, and returns the index of the answer, or -1 for Cancel.
int ask(QWidget *parent, const QString &question, const QStringList &answers);

/// Asks a field to enter what it holds, as Enter would. The field ignores it if it cannot.
constexpr auto FinishTyping = QEvent::Type(QEvent::User + 1);
/// Comes before saving or leaving. False if some text was refused, and a notice then says why.
bool finishTyping(QWidget &window);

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
