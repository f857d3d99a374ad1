#include "ui/panels/code/code_dialogs.h"

#include "core/check/script_dialect.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/side_window.h"
#include "ui/panels/code/code_editor.h"
#include "ui/session/files/file_dialogs.h"
#include "ui/session/jobs/job_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <ranges>

namespace combosheet {

namespace {

class DraftDialog : public SideWindow
{
public:
    DraftDialog(UserCodeFiles &files, CodeChecker &checker, QWidget *owner)
        : SideWindow(owner, Tr::tr("Find the board in my game"), {780, 620}), m_files(files),
          m_checker(checker),
          m_findings(makeParagraph(Tr::tr("Trying the functions of your game…"))),
          m_place(makeParagraph({}, "muted")), m_editor(new CodeEditor),
          m_use(makeButton(Tr::tr("Save it and check my game"), [this] { use(); }))
    {
        setObjectName("draft");
        setWindowModality(Qt::WindowModal); // So that the game cannot be closed meanwhile.
        m_findings->setObjectName("draft-findings");
        m_editor->setObjectName("draft-text");
        m_editor->setLanguage(languageOf(files.code().files()));
        m_editor->setReadOnly(true); // The draft will replace what it holds.
        m_use->setObjectName("draft-use");
        m_use->setEnabled(false);
        setRole(m_use, "primary");
        QBoxLayout *buttons = makeRow();
        addJudges(*buttons);
        layOut(buttons, {Spacer, makeButton(Tr::tr("Close"), [this] { close(); }), m_use});
        layOut(makeColumn(this, 12, 8),
               {m_findings, makeJobBar(m_job, Tr::tr("Trying")), {m_editor, 1}, m_place, buttons});

        connect(this, &QDialog::finished, &m_job, &Job::cancel);
        connect(&m_job, &Job::cancelled, this, &QDialog::close, Qt::QueuedConnection);
        connect(&m_job, &Job::failed, m_findings,
                [this](const QString &why) { setProse(m_findings, why); });
        m_job.start(std::bind_front(draftAdapter, files.code().files(), files.placeForAdapter()),
                    [this](const Draft &draft) { showDraft(draft); });
    }

    void reject() override
    {
        if (mayDropDraft())
            SideWindow::reject();
    }

private:
    /// If the user would rather save their edits, the draft is used and not dropped.
    bool mayDropDraft()
    {
        return !m_editor->document()->isModified()
               || mayLeaveUnsaved(this, Tr::tr("Your file of code has changes that are not saved."),
                                  [this] {
                                      use();
                                      return false;
                                  });
    }

    void addJudges(QBoxLayout &buttons)
    {
        const std::vector<SourceFile> &code = m_files.code().files();
        if (!mayBeGame(code) || !readsInput(code) || opensWindow(code))
            return;
        buttons.addWidget(makeLabel(Tr::tr("It is a script for")));
        for (const OnlineJudge *judge : onlineJudges()) {
            buttons.addWidget(makeButton(toQString(judge->title()), [this, judge] {
                if (!mayDropDraft())
                    return;
                m_files.takeRules(settingsOf(*judge));
                m_files.code().setDialect(dialectOf(underJudge(*judge, {}), judge->title()));
                closeAndCheck();
            }));
        }
    }

    void showDraft(const Draft &draft)
    {
        setProse(m_findings, QString(draft.findings).replace('\n', "\n\n"));
        m_editor->setPlainText(draft.text);
        m_editor->document()->setModified(false);
        m_editor->setReadOnly(false);
        QStringList lines{Tr::tr("This is the adapter, which you can edit. It will be saved as %1. "
                                 "Your game is not changed.")
                              .arg(QFileInfo(m_files.placeForAdapter(draft.text)).fileName())};
        for (const std::string &note : draft.notes | std::views::take(2))
            lines << toQString(note);
        m_place->setText(lines.join('\n'));
        m_isUsable = draft.isUsable;
        m_use->setEnabled(true);
        m_use->setText(m_isUsable ? m_use->text() : Tr::tr("Save it and open it"));
        m_use->setDefault(true);
        m_use->setFocus();
    }

    void use()
    {
        if (m_files.useAdapter(m_editor->code()))
            m_isUsable ? closeAndCheck() : accept();
    }

    void closeAndCheck()
    {
        accept();
        try {
            m_checker.start(nullptr, true);
        } catch (const Error &) {
            // The banner under the code says why it cannot run.
        }
    }

    UserCodeFiles &m_files;
    CodeChecker &m_checker;
    QLabel *m_findings;
    QLabel *m_place;
    CodeEditor *m_editor;
    QPushButton *m_use;
    bool m_isUsable = false;
    Job m_job;
};

} // namespace

void findBoardInGame(UserCodeFiles &files, CodeChecker &checker, QWidget *owner)
{
    const QString question =
        Tr::tr("To find the board, ComboSheet runs this Python. Have you read it?");
    if (files.code().awaitsAgreement()) {
        if (ask(owner, question, {Tr::tr("Run it")}) != 0)
            return;
        files.code().agree();
    }
    delete owner->findChild<QDialog *>("draft");
    (new DraftDialog(files, checker, owner))->show();
}

} // namespace combosheet
