#pragma once

#include "ui/session/code/editor_pages.h"
#include "ui/session/commands/commands.h"
#include "ui/session/stepping/notices.h"

#include <QFrame>

class QLabel;
class QStackedWidget;
class QToolButton;

namespace combosheet {

class CodeEditor;
class FindBar;

/// The user's code in an editor that follows the run, or an invitation to begin some. The notice
/// stands under it.
class CodePane : public QFrame
{
public:
    CodePane(Playhead &playhead, Notices &notices, EditorPages &pages, Commands &commands);
    ~CodePane() override;

    /// Scrolls to its comment, and puts the caret in its body. Now, and whenever other code comes.
    void attendTo(std::string_view procedure);
    /// What is selected, or else the word at the caret.
    QString wordAtCaret() const;

private:
    QWidget *makeInvitation(Commands &commands);
    void fillFileMenu(QMenu &menu, Commands &commands);
    /// Null while there is no code.
    const SourceFile *shownFile() const;
    /// Its line is 0 if none of theirs is running.
    SourcePlace litPlace() const;
    void showFile(const SourceFile &file);
    void followCode();
    void followPlayhead();
    void offerPlaceOfError();
    void showFirstResult();
    void showUndonePlace();
    void showPlace(SourcePlace place);
    void goToProcedure();
    void mark();
    void storeTyping();
    void runToCaret();

    Playhead &m_playhead;
    UserCode &m_code;
    Notices &m_notices;
    EditorPages &m_pages;
    QToolButton *m_fileButton;
    QLabel *m_where;
    QStackedWidget *m_body;
    CodeEditor *m_editor;
    FindBar *m_findBar;

    QString m_procedure;
    QString m_shownName;
    std::shared_ptr<QTextDocument> m_shownText;
    std::pair<const Run *, StepNumber> m_followedStep;
    bool m_isTypedSinceRun = false;
    bool m_isFollowingCode = false;
    Job m_search;
};

} // namespace combosheet
