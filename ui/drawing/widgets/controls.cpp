#include "ui/drawing/widgets/controls.h"

#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/theme/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFrame>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>

namespace combosheet {

static QBoxLayout *makeBox(QBoxLayout::Direction direction, QWidget *owner, int margin, int spacing)
{
    auto *layout = new QBoxLayout(direction, owner);
    layout->setContentsMargins(QMargins() + zoomed(margin));
    layout->setSpacing(zoomed(spacing));
    return layout;
}

void setRole(QWidget *widget, const char *role)
{
    if (widget->property("role") == QVariant(role))
        return;
    widget->setProperty("role", role);
    if (!widget->testAttribute(Qt::WA_WState_Polished))
        return;
    widget->style()->polish(widget);
    // A frame works out its padding only when it is told of a new style.
    QEvent change(QEvent::StyleChange);
    QCoreApplication::sendEvent(widget, &change);
}

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel *makeParagraph(const QString &text, const char *role)
{
    QLabel *label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

static const QRegularExpression &codeInProse()
{
    static const QRegularExpression code("`([^`\n]+)`");
    return code;
}

void setProse(QLabel *label, const QString &text)
{
    // Sentences are joined with a space, which Japanese does not want.
    const QString words = QString(text).replace("。 ", "。");
    const bool hasCode = words.contains(codeInProse());
    const QString code = "<span style=\"font-family: '" + codeFont(12).families().join("', '")
                         + "'; background-color: rgba(128, 128, 128, 15%)\">\\1</span>";
    label->clear();
    label->setTextFormat(hasCode ? Qt::RichText : Qt::PlainText);
    label->setText(hasCode ? "<div style=\"white-space: pre-wrap\">"
                                 + words.toHtmlEscaped().replace(codeInProse(), code) + "</div>"
                           : words);
}

QLabel *makeProse(const QString &text, const char *role)
{
    QLabel *label = makeParagraph({}, role);
    setProse(label, text);
    return label;
}

QString withoutBackticks(QString text)
{
    return text.replace(codeInProse(), "\\1");
}

QFrame *makeFrame(const char *role)
{
    auto *frame = new QFrame;
    setRole(frame, role);
    return frame;
}

QPushButton *makeButton(const QString &text, const std::function<void()> &action)
{
    auto *button = new QPushButton(literal(text));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

QToolButton *makeMenuButton(const std::function<void(QMenu &)> &fill)
{
    auto *button = new QToolButton;
    auto *menu = new QMenu(button);
    setRole(button, "small");
    button->setMenu(menu);
    popUpMenuOf(*button, *menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    return button;
}

void addChoice(QMenu &menu, const QString &text, bool isChosen, const std::function<void()> &choose)
{
    QAction *action = menu.addAction(literal(text), &menu, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
}

void popUpMenuOf(QToolButton &button, QMenu &menu)
{
    button.setPopupMode(QToolButton::InstantPopup);
    // The menu takes the mouse away without telling the button, which would go on looking hovered.
    QObject::connect(&menu, &QMenu::aboutToHide, &button,
                     [&button] { button.setAttribute(Qt::WA_UnderMouse, false); });
}

QScrollArea *makeScroller(QWidget *contents, Qt::FocusPolicy focus)
{
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(focus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(contents);
    return scroller;
}

QWidget *inZoomingScroller(QWidget *contents, QSize usualSize)
{
    if (zoomed(100) <= 100)
        return contents;
    contents->setMinimumSize(zoomed(usualSize.width()), zoomed(usualSize.height()));
    return makeScroller(contents, Qt::NoFocus);
}

QBoxLayout *makeRow(QWidget *owner, int margin, int spacing)
{
    return makeBox(QBoxLayout::LeftToRight, owner, margin, spacing);
}

QBoxLayout *makeColumn(QWidget *owner, int margin, int spacing)
{
    return makeBox(QBoxLayout::TopToBottom, owner, margin, spacing);
}

QBoxLayout *layOut(QBoxLayout *box, std::initializer_list<BoxPart> parts)
{
    for (const BoxPart &part : parts) {
        if (part.widget)
            box->addWidget(part.widget, part.stretch);
        else if (part.layout)
            box->addLayout(part.layout, part.stretch);
        else
            box->addStretch();
    }
    return box;
}

QString literal(QString text)
{
    return text.replace('&', "&&");
}

QString withMenuArrow(const QString &text)
{
    return literal(text) + " ▾";
}

bool isEnterKey(const QKeyEvent &key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

int ask(QWidget *parent, const QString &question, const QStringList &answers)
{
    QMessageBox box(QMessageBox::NoIcon, "ComboSheet", {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    QList<QPushButton *> buttons;
    for (const QString &answer : answers)
        buttons << box.addButton(literal(answer), QMessageBox::AcceptRole);
    box.setDefaultButton(buttons.first());
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

bool finishTyping(QWidget &window)
{
    // A name that is being edited in a list is taken when its field loses the focus.
    QWidget *focused = window.focusWidget();
    if (focused && focused->inherits("QExpandingLineEdit"))
        focused->parentWidget()->setFocus();
    return std::ranges::all_of(window.findChildren<QLineEdit *>(), [](QLineEdit *field) {
        QEvent request(FinishTyping);
        QCoreApplication::sendEvent(field, &request);
        return request.isAccepted();
    });
}

CardDock::CardDock(const QString &name, const QString &title) : QDockWidget(title)
{
    setObjectName(name);
    // Not floating: with this title bar there would be no button to bring it back.
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    setTitleBarWidget(makeFrame("dockTitle"));
    setWidget(makeFrame("dockBody"));
    m_titleRow = makeRow(titleBarWidget());
    m_titleRow->setContentsMargins(zoomed(8), zoomed(4), zoomed(7), zoomed(2));
    m_body = makeColumn(widget(), 0, 4);
    m_body->setContentsMargins(1, 0, 1, zoomed(6));
}

} // namespace combosheet
