#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/marks/marks_panels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace combosheet {

static void offerEarlierComments(QMenu &menu, const QList<VersionedFile::Version> &versions,
                                 QPlainTextEdit *field)
{
    for (const VersionedFile::Version &version : versions) {
        const QString text = QString::fromUtf8(version.text);
        if (text.isEmpty())
            continue;
        const QString time = version.time.toLocalTime().toString("yyyy-MM-dd hh:mm:ss");
        // A comment mostly grows at its end, so that is where its versions differ.
        const QString excerpt =
            menu.fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, zoomed(400));
        menu.addAction(time + "  " + literal(excerpt), field, [=] {
            field->selectAll(); // So that Undo can take it back.
            field->insertPlainText(text);
        });
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("This comment has no earlier versions."))->setEnabled(false);
}

QWidget *makeCommentBox(MarkedClass &marked, StudentList &list)
{
    QLabel *title = makeParagraph({}, "title");
    title->setObjectName("comment-title");
    auto *field = new QPlainTextEdit;
    field->setObjectName("comment");
    field->setTabChangesFocus(true);
    field->setFixedHeight(zoomed(110));
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setPlaceholderText(Tr::tr("Your comment is saved as you type, and goes on the student's "
                                     "page. Ctrl+Down takes you to the next student."));
    QToolButton *earlier = makeMenuButton([=, &marked, &list](QMenu &menu) {
        offerEarlierComments(menu, marked.earlierComments(list.currentStudent().value()), field);
    });
    earlier->setObjectName("earlier-comments");
    earlier->setText("▾");
    earlier->setAccessibleName(Tr::tr("Earlier versions"));
    earlier->setToolTip(earlier->accessibleName());
    auto *box = new QWidget;
    layOut(makeColumn(box, 4), {layOut(makeRow(), {{title, 1}, earlier}), field});

    // Setting the text also empties Undo, which would bring back the last student's comment.
    const auto show = [=, &marked, &list](bool isOtherStudent) {
        const std::optional<std::size_t> student = list.currentStudent();
        const Marks nobody;
        const Marks &marks = student ? marked.marks()[*student] : nobody;
        box->setEnabled(student.has_value());
        title->setText(student ? Tr::tr("Your comment for %1").arg(list.currentName()) : "");
        field->setAccessibleName(title->text());
        if (isOtherStudent || field->toPlainText() != marks.comment) {
            const QSignalBlocker quiet(field);
            field->setPlainText(marks.comment);
            field->moveCursor(QTextCursor::End);
        }
    };
    QObject::connect(&list, &QTreeWidget::currentItemChanged, box, [=] { show(true); });
    QObject::connect(&marked, &MarkedClass::changed, box, [=] { show(false); });
    QObject::connect(field, &QPlainTextEdit::textChanged, box, [=, &marked, &list] {
        if (const std::optional<std::size_t> student = list.currentStudent())
            marked.setComment(*student, field->toPlainText());
    });
    show(true);
    return box;
}

} // namespace combosheet
