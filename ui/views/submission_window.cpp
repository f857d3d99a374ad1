#include "ui/views/submission_window.h"

#include "ui/drawing/widgets/side_window.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/code/code_pane.h"
#include "ui/panels/debugger/inspector_dock.h"
#include "ui/panels/sheet/layer_tiles.h"
#include "ui/views/menus/menus.h"

#include <QBoxLayout>

namespace combosheet {
namespace {

class SubmissionWindow : public SideWindow
{
public:
    SubmissionWindow(Workspace &teacher, const std::vector<SourceFile> &files,
                     const PhaseVerdict &verdict, QWidget *owner)
        : SideWindow(owner, toQString(files.front().shortName()), {}),
          m_preferences(teacher.display.preferences()),
          m_workspace(this, m_preferences, teacher.saveFailures)
    {
        setObjectName("submission");
        resize(teacher.window->size() * 0.95);
        Playhead &playhead = m_workspace.playhead;
        playhead.code().beginReview();
        m_workspace.document.reset({.boards = {{.setup = verdict.setup}}, .code = files});
        if (verdict.fault)
            m_workspace.checker.openFailure(verdict);

        Commands *commands = makeSteppingCommands(m_workspace, *this);
        QBoxLayout *code = makeColumn(nullptr, 0, 8);
        code->addWidget(
            new CodePane(playhead, m_workspace.notices, m_workspace.editorPages, *commands), 4);
        QFrame *variables = makeFrame("card");
        makeColumn(variables, 3)->addWidget(makeVariablesPage(playhead, m_workspace.display));
        code->addWidget(variables, 1);
        QBoxLayout *row =
            layOut(makeRow(nullptr, 0, 8), {{new LayerTiles(m_workspace), 1}, {code, 1}});
        layOut(makeColumn(this, 10, 7),
               {{row, 1},
                makeSentenceCard(playhead, m_workspace.notices, m_workspace.jobs()),
                makeTransportBar(playhead, *commands, Transport::Small)});
    }

    // The widgets refer to the workspace, so they must go before it does.
    ~SubmissionWindow() override
    {
        qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    }

private:
    Preferences m_preferences;
    Workspace m_workspace;
};

} // namespace

void showSubmission(Workspace &teacher, const QString &path, const PhaseVerdict &verdict,
                    QWidget *owner)
{
    const std::vector<SourceFile> files = readSources(path);
    delete owner->findChild<QDialog *>("submission");
    (new SubmissionWindow(teacher, files, verdict, owner))->show();
}

} // namespace combosheet
