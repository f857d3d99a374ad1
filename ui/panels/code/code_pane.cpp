#include "ui/panels/code/code_pane.h"

#include "core/debug/variables.h"
#include "core/engine/faults.h"
#include "core/io/tr.h"
#include "ui/drawing/painting/syntax.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/code/code_editor.h"
#include "ui/panels/code/code_text.h"
#include "ui/panels/code/editor_commands.h"
#include "ui/panels/code/find_bar.h"
#include "ui/panels/debugger/breakpoint_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStackedWidget>
#include <QToolButton>

namespace combosheet {

static QString watchedValue(const QString &expression, const Playhead &playhead)
{
    try {
        const bool isNumber = expression.front().isDigit();
        return isNumber || !playhead.isReady()
                   ? QString()
                   : expression + " = "
                         + toQString(valueOfWatch(expression.toStdString(), playhead.cursor()));
    } catch (const Error &) {
        return {}; // Most words of a program have no value.
    }
}

/// In a skeleton, the typing starts at the first empty body from here.
static void goToEmptyBody(CodeEditor &editor, QTextCursor from, bool isOnlyNextLine)
{
    const QTextCursor body =
        editor.document()->find(QRegularExpression("(?<=^    )pass$|^    $"), from);
    QTextCursor caret =
        body.isNull() || (isOnlyNextLine && body.blockNumber() > from.blockNumber() + 1) ? from
                                                                                         : body;
    if (caret.selectedText() != "pass")
        caret.clearSelection();
    editor.setTextCursor(caret);
}

CodePane::CodePane(Playhead &playhead, Notices &notices, EditorPages &pages, Commands &commands)
    : m_playhead(playhead), m_code(playhead.code()), m_notices(notices), m_pages(pages),
      m_fileButton(
          makeMenuButton([this, &commands](QMenu &menu) { fillFileMenu(menu, commands); })),
      m_where(makeLabel({}, "muted")), m_body(new QStackedWidget), m_editor(new CodeEditor),
      m_findBar(new FindBar(*m_editor))
{
    setRole(this, "card");
    setRole(m_fileButton, "heading");
    m_fileButton->setObjectName("code-file");
    m_editor->setObjectName("editor");
    m_where->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_body->addWidget(makeInvitation(commands));
    m_body->addWidget(m_editor);

    QBoxLayout *heading = makeRow(nullptr, 6);
    heading->addSpacing(zoomed(3));
    heading->addWidget(m_fileButton);
    heading->addWidget(m_where, 1);
    if (!m_code.isUnderReview()) {
        heading->addWidget(makeCommandButton(commands["code-example"]));
        heading->addWidget(makeCommandButton(commands["code-check"], "primary"));
    }
    QBoxLayout *column = makeColumn(this, 0, 0);
    column->setContentsMargins(0, 0, 0, zoomed(5));
    column->addLayout(heading);
    column->addWidget(m_findBar);
    column->addWidget(m_body, 1);
    // Here a long message takes its room from the code, and not from the grids that explain it.
    QBoxLayout *footer = makeRow();
    if (!m_code.isUnderReview())
        footer->addWidget(makeBanner(notices));
    footer->setContentsMargins(zoomed(5), 0, zoomed(5), 0);
    column->addLayout(footer);

    const auto toggle = [this](int line) {
        if (shownFile())
            toggleBreakpoint(m_playhead.document(), shownFile()->idOfLine(line));
    };
    commands.offer("break-line", Tr::tr("Breakpoint on this line"), {{"F9"}},
                   [this, toggle] { toggle(m_editor->caretLine()); });
    commands.offer("run-to-cursor", Tr::tr("Run to the cursor"), {{"Ctrl+F8"}},
                   [this] { runToCaret(); });
    offerEditorCommands(*m_editor, *m_findBar, commands);
    m_editor->otherNames = [this] {
        return namesBeside(*shownFile(), m_code.files(), m_playhead.document().game());
    };
    m_editor->describe = [this](const QString &words) { return watchedValue(words, m_playhead); };
    connect(m_editor, &CodeEditor::marginClicked, this, toggle);
    connect(m_editor, &CodeEditor::textChanged, this, &CodePane::storeTyping);
    connect(m_editor, &CodeEditor::aboutToShowMenu, this, [this, &commands](QMenu *menu) {
        addBreakpointActions(*menu, m_playhead, shownFile()->idOfLine(m_editor->caretLine()));
        menu->addActions({commands["run-to-cursor"], commands["code-watch"]});
    });
    connect(&m_code, &UserCode::changed, this, &CodePane::followCode);
    connect(&m_code.watched(), &WatchedFiles::changed, this, &CodePane::followCode);
    connect(&playhead, &Playhead::moved, this, &CodePane::followPlayhead);
    connect(&notices, &Notices::changed, this, &CodePane::offerPlaceOfError);
    connect(&playhead, &Playhead::pointedOut, this, [this] {
        m_followedStep.second = -1;
        followPlayhead();
    });
    // Queued, so that it comes after the run has moved the caret.
    connect(&m_code, &UserCode::changed, this, &CodePane::showUndonePlace, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &CodePane::showUndonePlace, Qt::QueuedConnection);
    followCode();
    followPlayhead();
}

CodePane::~CodePane()
{
    if (m_pages.byName.contains(m_shownName))
        m_pages.byName[m_shownName].caret = m_editor->textCursor().position();
    m_editor->disconnect(this);
    delete m_editor; // Before the text that it shows.
}

QWidget *CodePane::makeInvitation(Commands &commands)
{
    QLabel *words = makeParagraph(
        Tr::tr("Write a phase yourself, and step through it on this sheet, forwards and backwards. "
               "If a cell comes out wrong, you are shown the line that wrote it. The built-in "
               "phases run in place of those that you leave out. You can also open a whole game "
               "that you have written, and have it checked."),
        "lesson");
    words->setAlignment(Qt::AlignCenter);
    QBoxLayout *buttons = makeRow();
    buttons->addStretch();
    for (const CodeLanguage *language : codeLanguages())
        buttons->addWidget(makeCommandButton(commands["code-new-" + language->key], "primary"));
    buttons->addWidget(makeCommandButton(commands["code-open"]));
    buttons->addStretch();

    auto *invitation = new QWidget;
    layOut(makeColumn(invitation, 30, 16), {Spacer, words, buttons, Spacer});
    return invitation;
}

void CodePane::fillFileMenu(QMenu &menu, Commands &commands)
{
    for (const SourceFile &file : m_code.files()) {
        addChoice(menu, toQString(file.shortName()), &file == shownFile(), [this, file] {
            m_shownName = toQString(file.name);
            followCode();
        });
    }
    if (m_code.isUnderReview())
        return;
    menu.addSeparator();
    for (const CodeLanguage *language : codeLanguages())
        menu.addAction(commands["code-new-" + language->key]);
    menu.addAction(commands["code-versions"]);
    if (m_procedure.isEmpty())
        menu.addActions({commands["code-open"], commands["code-adapt"], commands["code-save-as"],
                         commands["code-keep"], commands["code-close"], commands["code-use"]});
}

const SourceFile *CodePane::shownFile() const
{
    const std::vector<SourceFile> &files = m_code.files();
    const auto shown = std::ranges::find(files, m_shownName.toStdString(), &SourceFile::name);
    if (shown != files.end())
        return &*shown;
    // A workbook's first modules are its sheets', which are mostly empty.
    const auto lengthOf = [](const SourceFile &file) { return file.text.size(); };
    return files.empty() ? nullptr : &*std::ranges::max_element(files, {}, lengthOf);
}

SourcePlace CodePane::litPlace() const
{
    const Cursor &cursor = m_playhead.cursor();
    // A teacher sees all that the phase has done, and the line at fault along with it.
    if (const Fault *fault = faultIn(cursor.run(), cursor.segment());
        fault && m_code.isUnderReview() && cursor.atPhaseEnd()
        && fault->placeToShow().file < std::ssize(m_code.files()))
        return fault->placeToShow();
    for (int number = 0; cursor.step() && number < std::ssize(m_code.files()); ++number) {
        if (const int line = m_code.files()[number].lineOfId(cursor.step()->line->id))
            return {number, line};
    }
    return {};
}

void CodePane::showFile(const SourceFile &file)
{
    m_shownName = toQString(file.name);
    EditorPages::Page &page = m_pages.byName[m_shownName];
    if (!page.text) {
        page.text = std::make_shared<QTextDocument>();
        page.text->setDocumentLayout(new QPlainTextDocumentLayout(page.text.get()));
    }
    if (page.text != m_shownText) {
        m_editor->setDocument(page.text.get());
        m_editor->setLanguage(languageOf(file));
        m_shownText = page.text;
        QTextCursor caret(page.text.get());
        caret.setPosition(std::min(page.caret, page.text->characterCount() - 1));
        m_editor->setTextCursor(caret);
    }
    const bool isBlank = m_editor->document()->isEmpty();
    m_editor->updateCode(toQString(file.text));
    if (isBlank)
        goToEmptyBody(*m_editor, QTextCursor(m_editor->document()), false);
    // The document undoes the code that it holds, in whichever view.
    m_editor->setUndoRedoEnabled(m_code.isWatched() || !m_procedure.isEmpty());
    m_editor->setReadOnly(!m_code.isEditable(file));
}

void CodePane::followCode()
{
    const QScopedValueRollback following(m_isFollowingCode, true);
    const SourceFile *file = shownFile();
    const bool isFirst = file && m_body->currentWidget() != m_editor;
    m_body->setCurrentIndex(file ? 1 : 0);
    setFocusProxy(file ? m_editor : nullptr);
    m_fileButton->setText(withMenuArrow(file ? toQString(file->shortName()) : Tr::tr("Your code")));
    m_where->clear();
    if (!file)
        return m_findBar->hide();

    showFile(*file);
    m_where->setText(!m_procedure.isEmpty()      ? Tr::tr("kept from lesson to lesson")
                     : !m_code.isEditable(*file) ? Tr::tr("read only")
                     : !m_code.isInUse()         ? Tr::tr("switched off")
                     : !m_code.isWatched()       ? Tr::tr("in this document")

                     : m_code.watched().isModified() ? Tr::tr("a file, not yet saved")
                                                     : Tr::tr("a file"));
    if (isFirst && !m_code.isUnderReview())
        m_editor->setFocus();
    mark();
}

void CodePane::followPlayhead()
{
    const Cursor &cursor = m_playhead.cursor();
    const std::pair now(&cursor.run(), cursor.number());
    if (m_playhead.isReady() && now != m_followedStep) {
        // A run that typing has started must not take the caret away from the typist.
        const bool isTypedRun =
            now.first != m_followedStep.first && std::exchange(m_isTypedSinceRun, false);
        m_followedStep = now;
        if (isTypedRun && cursor.number() <= cursor.run().startStep())
            showFirstResult();
        if (const SourcePlace place = litPlace(); place.line > 0 && !isTypedRun)
            showPlace(place);
    }
    mark();

    const CodeOutcome &outcome = m_playhead.codeOutcome();
    if (!m_procedure.isEmpty() && outcome.run && outcome.errors.empty()
        && m_notices.notice().kind == Notice::Kind::Note)
        m_notices.tell({}); // The page says what there is to write.
    offerPlaceOfError();
}

// With no run there is no step to go to, so only the editor can show the place.
void CodePane::offerPlaceOfError()
{
    const CodeOutcome &outcome = m_playhead.codeOutcome();
    if (!outcome.run && !outcome.errors.empty() && outcome.files == m_code.files()
        && !m_notices.notice().action && m_notices.notice().text == m_playhead.codeObstacle()
        && m_code.isInUse()) {
        const SourcePlace place = outcome.errors.front().place;
        if (m_code.isUnderReview())
            return showPlace(place);
        m_notices.tell({Notice::Kind::Error, m_playhead.codeObstacle(), Tr::tr("Go to that line"),
                        [pane = QPointer(this), place] {
                            if (!pane)
                                return;
                            pane->showPlace(place);
                            pane->m_editor->setFocus();
                        }});
    }
}

void CodePane::showUndonePlace()
{
    const auto place = std::exchange(m_pages.placeToShow, std::nullopt);
    if (!place || !shownFile())
        return;
    m_shownName = place->first;
    followCode();
    m_isTypedSinceRun = !m_playhead.isReady();
    QTextCursor caret(m_editor->document());
    caret.setPosition(std::min(place->second, m_editor->document()->characterCount() - 1));
    m_editor->goToLine(caret.blockNumber() + 1);
    m_editor->setTextCursor(caret);
    m_editor->setFocus();
}

// At the start the layers are blank, whatever is typed.
void CodePane::showFirstResult()
{
    const Segment *written = firstUserSegmentIn(m_playhead.run());
    if (!written)
        return;
    m_followedStep.second = written->end();
    m_playhead.seek(written->end());
}

void CodePane::attendTo(std::string_view procedure)
{
    m_procedure = toQString(procedure);
    // The page has its own check, and an example would be the answer.
    for (const char *name : {"code-example-button", "code-check-button", "code-open-button"})
        findChild<QWidget *>(name)->hide();
    followCode();
    // Queued, so that it comes after the layout, and after the run has moved the caret.
    connect(&m_code, &UserCode::arrived, this, &CodePane::goToProcedure, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &CodePane::goToProcedure, Qt::QueuedConnection);
}

void CodePane::goToProcedure()
{
    constexpr int LinesOfComment = 8;
    const CodeLanguage &language = languageOf(m_code.files());
    const QTextCursor head = m_editor->document()->find(
        patternOf(language.syntax.procedure + "(?i)" + m_procedure + R"(\b.*)", language));
    if (head.isNull())
        return;
    m_editor->verticalScrollBar()->setValue(head.blockNumber() - LinesOfComment);
    goToEmptyBody(*m_editor, head, true);
}

void CodePane::showPlace(SourcePlace place)
{
    if (place.file >= std::ssize(m_code.files()))
        return;
    m_shownName = toQString(m_code.files()[place.file].name);
    followCode();
    m_editor->goToLine(place.line);
}

void CodePane::mark()
{
    const SourceFile *file = shownFile();
    if (!file)
        return;
    CodeEditor::Marks marks;
    for (const Breakpoint &breakpoint : m_playhead.document().board().breakpoints) {
        if (const auto *id = std::get_if<Breakpoint::LineId>(&breakpoint.place))
            marks.dots[file->lineOfId(*id)] = dotOf(&breakpoint);
    }
    // Since the last run, lines may have moved.
    if (const CodeOutcome &outcome = m_playhead.codeOutcome(); outcome.files == m_code.files()) {
        if (const SourcePlace lit = litPlace();
            m_playhead.isReady() && &m_code.files()[lit.file] == file)
            marks.litLine = lit.line;
        for (const CodeError &error : outcome.errors) {
            if (error.place.file == file - m_code.files().data())
                marks.errors[error.place.line] = error.what();
        }
    }
    m_editor->setMarks(marks);
}

void CodePane::storeTyping()
{
    if (m_isFollowingCode || !shownFile())
        return;
    SourceFile typed = *shownFile();
    typed.text = m_editor->code().toStdString();
    if (typed == *shownFile())
        return; // Only its colours have changed.
    m_isTypedSinceRun = true;
    // What is refused is taken back, so that the editor never shows what a save would lose.
    m_notices.attempt([&] { m_code.edit(typed); });
    if (typed != *shownFile())
        QMetaObject::invokeMethod(this, &CodePane::followCode, Qt::QueuedConnection);
}

void CodePane::runToCaret()
{
    if (!shownFile() || !m_playhead.isReady())
        return;
    const int line = m_editor->caretLine();
    const std::shared_ptr<const Run> run = m_playhead.cursor().sharedRun();
    const auto search = [run, here = Breakpoint{shownFile()->idOfLine(line)}](Progress &progress) {
        return hitsOf(*run, {here}, progress);
    };
    const auto go = [this, run, line](const std::vector<StepNumber> &hits) {
        const auto next = std::ranges::upper_bound(hits, m_playhead.cursor().number());
        if (hits.empty())
            m_notices.tell({.text = Tr::tr("Line %1 does not run on this board.").arg(line)});
        else if (run == m_playhead.cursor().sharedRun())
            m_playhead.seek(next == hits.end() ? hits.front() : *next);
    };
    m_search.start(search, go, UnfeltWait);
}

QString CodePane::wordAtCaret() const
{
    QTextCursor caret = m_editor->textCursor();
    if (!caret.hasSelection())
        caret.select(QTextCursor::WordUnderCursor);
    return caret.selectedText().simplified();
}

} // namespace combosheet
