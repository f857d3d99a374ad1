#include "ui/panels/help/help.h"

#include "core/code/language.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/theme/language.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/side_window.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace combosheet {
namespace {

/// Markdown as Qt shows it is cramped, and its pictures ignore the page's width.
class ManualBrowser : public QTextBrowser
{
public:
    ManualBrowser()
    {
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::layOutPage);
    }

private:
    static bool isCode(const QTextBlock &block)
    {
        return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    }

    /// Qt gives headings no anchors. These have the names that GitHub gives them.
    static void addAnchor(const QTextBlock &heading)
    {
        static const QRegularExpression punctuation("[^\\p{L}\\p{N}_ -]");
        QTextCharFormat format;
        format.setAnchor(true);
        format.setAnchorNames({heading.text().toLower().remove(punctuation).replace(' ', '-')});
        QTextCursor cursor(heading);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }

    void layOutPage(const QUrl &name)
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (isCode(block))
                format.setBackground(currentTheme().header);
            const bool runsOn = isCode(block) && isCode(block.next());
            if (format.headingLevel() > 0)
                format.setTopMargin(zoomed(16));
            else if (!runsOn && !cursor.currentTable() && !block.textList())
                format.setBottomMargin(zoomed(10));
            cursor.setBlockFormat(format);
            if (format.headingLevel() > 0)
                addAnchor(block);
        }
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(false);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorder(1);
                format.setCellSpacing(0);
                format.setBottomMargin(zoomed(10));
                format.setBorderBrush(currentTheme().border);
                format.setCellPadding(zoomed(4));
                table->setFormat(format);
            }
        }
        scrollToAnchor(name.fragment(QUrl::FullyDecoded));
    }

    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (languageOfPath(name.path()))
            return "<pre>" + QString::fromUtf8(resource.toByteArray()).toHtmlEscaped() + "</pre>";
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray());
        const int room = zoomed(800);
        return image.width() > room ? image.scaledToWidth(room, Qt::SmoothTransformation) : image;
    }
};

QDialog *makeHelpWindow(QWidget *owner, const QString &title, QTextBrowser *browser, QSize size)
{
    auto *window = new SideWindow(owner, title, size);
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(zoomed(14));
    makeColumn(window, 8)->addWidget(browser);
    return window;
}

QString keyRow(const QString &keys, const QString &effect)
{
    return QString("<tr><td width='38%'><b>%1</b></td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), effect.toHtmlEscaped());
}

/// A command that is in two menus is listed under the first.
QString keyRowsOf(const QMenu &menu, QSet<const QAction *> &listed)
{
    QString rows;
    for (const QAction *action : menu.actions()) {
        if (action->menu())
            rows += keyRowsOf(*action->menu(), listed);
        else if (!action->shortcut().isEmpty() && !listed.contains(action))
            rows +=
                keyRow(QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                       QAction(action->text()).iconText());
        listed << action;
    }
    return rows;
}

QString keySection(const QString &title, const QString &rows)
{
    return rows.isEmpty() ? QString()
                          : QString("<h3>%1</h3><table width='100%' cellpadding='2'>%2</table>")
                                .arg(title.toHtmlEscaped(), rows);
}

} // namespace

void showManual(QWidget *owner)
{
    auto *browser = new ManualBrowser;
    browser->setObjectName("manual");
    QDialog *window = makeHelpWindow(owner, Tr::tr("Manual"), browser, {900, 700});
    QPushButton *back = makeButton(Tr::tr("Previous page"), [browser] { browser->backward(); });
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QPushButton *contents = makeButton(Tr::tr("Contents"), [browser] { browser->home(); });
    QBoxLayout *buttons = layOut(makeRow(), {back, contents, Spacer});
    static_cast<QBoxLayout *>(window->layout())->insertLayout(0, buttons);

    browser->setSource(QUrl(currentLanguage() == Language::Japanese
                                ? "qrc:/manual/resources/docs/README.ja.md"
                                : "qrc:/manual/README.md"));
    browser->setFocus();
    window->show();
}

void showKeys(const QList<QAction *> &menus, QWidget *owner)
{
    const std::pair<QString, QString> gridKeys[] = {
        {Tr::tr("A digit or letter"), Tr::tr("Set the active cell, and move on")},
        {Tr::tr("Arrows, Tab, Enter"),
         Tr::tr("Move to another cell. After typing or Tab, Enter starts the next row")},
        {Tr::tr("Ctrl+arrows"), Tr::tr("Go to the end of the filled cells")},
        {Tr::tr("Shift+arrows"), Tr::tr("Select a range")},
        {"Ctrl+Space, Shift+Space", Tr::tr("Select the column, or the row")},
        {"Ctrl+Enter", Tr::tr("Fill the selection from the active cell")},
        {Tr::tr("F2, double click"), Tr::tr("Edit the cell")},
        {"Esc", Tr::tr("Cancel what you typed")},
        {"Delete", Tr::tr("Empty the selection")},
        {Tr::tr("Enter, arrows, Enter"), Tr::tr("Pick an orb up, move it and let go. Home, End, "
                                                "Page Up and Page Down move it diagonally")}};
    QString rows;
    for (const auto &[keys, effect] : gridKeys)
        rows += keyRow(keys, effect);
    QString page = keySection(Tr::tr("In a grid"), rows);
    QSet<const QAction *> listed;
    for (const QAction *title : menus)
        page += keySection(title->iconText(), keyRowsOf(*title->menu(), listed));
    page += keySection(Tr::tr("Presentation"),
                       keyRow("Page Down, Page Up", Tr::tr("Forwards and back"))
                           + keyRow("1, 2, 3", Tr::tr("Go by cell, by group or by phase"))
                           + keyRow("C", Tr::tr("Show or hide the pseudocode"))
                           + keyRow("Esc", Tr::tr("Leave")));

    auto *browser = new QTextBrowser;
    browser->setObjectName("keys");
    browser->setHtml(page);
    makeHelpWindow(owner, Tr::tr("Keys"), browser, {560, 680})->show();
}

} // namespace combosheet
