#include "core/engine/scorer.h"
#include "core/io/parsing.h"
#include "core/io/text_decoding.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/form_dialog.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/sheet/board_card.h"
#include "ui/panels/suite/suite_panels.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>

namespace combosheet {
namespace {

/// The starting board, beside a final one to edit. That is the only board of a document of its own,
/// and so it takes the same keys, brushes and pasting as any other.
class FinalBoardField : public QWidget
{
public:
    FinalBoardField(Workspace &owner, const Board &final)
        : m_preferences(owner.display.preferences()),
          m_workspace(this, m_preferences, owner.saveFailures)
    {
        Setup setup{.rules = owner.document.setup().rules, .cells = final};
        setup.rules.skyfall = Skyfall::Off;
        setup.rules.queue.clear();
        m_workspace.display.setView(ViewId::Build);
        document().reset({{{.setup = setup}}});

        auto *start = new LayerCard;
        start->display(
            std::make_shared<const Snapshot>(setup.rules, owner.playhead.run().result().start),
            &BoardLayer, Tr::tr("At the start"));
        start->view().makeInert();
        auto *card = new BoardCard(m_workspace, nullptr, nullptr);
        card->view().setObjectName("grid-final");
        connect(card, &BoardCard::typingFinished, &card->view(), qOverload<>(&QWidget::setFocus));
        layOut(makeColumn(this), {{layOut(makeRow(), {{start, 2}, {card, 3}}), 1},
                                  makeBanner(m_workspace.notices, "final-notice")});
        setFocusProxy(&card->view());
        setFocusPolicy(Qt::TabFocus);
        setFixedSize(QSize(zoomed(700), zoomed(460)).boundedTo(owner.window->size() * 0.75));

        BoardEditor &editor = m_workspace.editor;
        addKey(QKeySequence::Undo, [this] { document().undoStack().undo(); });
        addKey(QKeySequence::Redo, [this] { document().undoStack().redo(); });
        addKey(QKeySequence::Cut, [&editor] { editor.cut(); });
        addKey(QKeySequence::Copy, [&editor] { editor.copy(); });
        addKey(QKeySequence::Paste,
               [&editor] { editor.paste(QGuiApplication::clipboard()->text()); });
    }

    // The widgets refer to the workspace, so they must go before it does.
    ~FinalBoardField() override { qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly)); }

    Document &document() { return m_workspace.document; }

private:
    void addKey(QKeySequence::StandardKey key, const std::function<void()> &run)
    {
        new QShortcut(
            key, this, this, [this, run] { m_workspace.notices.attempt(run); },
            Qt::WidgetWithChildrenShortcut);
    }

    Preferences m_preferences;
    Workspace m_workspace;
};

/// Where none is expected yet, it is quicker to correct the result than to start from nothing.
Board finalToStartFrom(Workspace &workspace)
{
    const NamedBoard &board = workspace.document.board();
    if (board.expect.final)
        return expectedFinalOf(board);
    return workspace.playhead.isReady() ? workspace.playhead.run().result().final
                                        : Board(board.setup.rules.size);
}

} // namespace

void editExpectation(Workspace &workspace)
{
    Document &document = workspace.document;
    const Expectation now = document.board().expect;
    FormDialog dialog(workspace.window, Tr::tr("Expected result"));
    dialog.addHint(Tr::tr("What you leave empty is not compared."));
    using Count = std::optional<long long> Expectation::*;
    const std::pair<Count, QString> counts[] = {{&Expectation::combos, Tr::tr("Combos")},
                                                {&Expectation::chains, Tr::tr("Waves")},
                                                {&Expectation::erased, Tr::tr("Pieces cleared")},
                                                {&Expectation::score, Tr::tr("Score")}};
    // In one row, which leaves the height to a tall field.
    QList<QLineEdit *> fields;
    QBoxLayout *row = makeRow(new QWidget);
    for (const auto &[count, label] : counts) {
        auto *field =
            fields.emplace_back(new QLineEdit(now.*count ? QString::number(*(now.*count)) : ""));
        field->setObjectName("expect-number");
        field->setAccessibleName(label);
        field->setMaximumWidth(zoomed(90));
        QLabel *name = makeLabel(label);
        layOut(row, {name, field});
        for (QWidget *part : QWidgetList{name, field})
            part->setVisible(count != &Expectation::score || hasScore(document.setup().rules)
                             || now.score);
    }
    row->addStretch();
    dialog.addWide(row->parentWidget());
    fields.first()->setFocus();
    fields.first()->selectAll();

    auto *hasFinal =
        new QCheckBox(Tr::tr("Also expect the final board that is shown on the right"));
    dialog.addWide(hasFinal);
    hasFinal->setObjectName("expect-final");
    hasFinal->setChecked(now.final.has_value());
    auto *final = new FinalBoardField(workspace, finalToStartFrom(workspace));
    dialog.addWide(final);
    dialog.addHint(Tr::tr("To change it, type the colours, or choose one in the palette and paint "
                          "with it. F6 leaves the grid."));
    new QShortcut(QKeySequence("F6"), &dialog, fields.first(),
                  [first = fields.first()] { first->setFocus(); });
    QObject::connect(&final->document(), &Document::changed, hasFinal,
                     [hasFinal] { hasFinal->setChecked(true); });

    dialog.run([&] {
        if (!finishTyping(*final))
            fail(Tr::tr("Nothing has been changed."));
        Expectation wanted;
        for (qsizetype index = 0; const auto &[count, label] : counts) {
            const QString text = plainForm(fields[index++]->text()).trimmed();
            if (!text.isEmpty())
                wanted.*count = parseInteger(label, text, 0, std::numeric_limits<int>::max());
        }
        // One that was not touched stays as its file has it, perhaps without its empty top rows.
        if (hasFinal->isChecked())
            wanted.final = now.final && !final->document().isModified()
                               ? now.final
                               : final->document().setup().cells;
        document.editBoard(dialog.windowTitle(), [&](NamedBoard &board) { board.expect = wanted; });
    });
}

} // namespace combosheet
