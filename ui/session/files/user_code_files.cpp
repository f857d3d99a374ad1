#include "ui/session/files/user_code_files.h"

#include "core/code/examples/saved_game.h"
#include "core/code/examples/skeleton.h"
#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/session/files/file_dialogs.h"

#include <QFileInfo>

namespace combosheet {

UserCodeFiles::UserCodeFiles(Playhead &playhead, Notices &notices, SaveFailures &failures,
                             QWidget *window)
    : m_code(playhead.code()), m_document(playhead.document()), m_notices(notices),
      m_failures(failures), m_window(window)
{
    WatchedFiles &watched = m_code.watched();
    QObject::connect(&watched, &WatchedFiles::conflicted, &notices, [&](const KnownFile &file) {
        notices.tell({Notice::Kind::Note,
                      Tr::tr("Another program has changed %1, which has unsaved edits here.")
                          .arg(file.name()),
                      Tr::tr("Reload, and lose my edits"),
                      [&watched, file] { watched.reload(file.path); }});
    });
    QObject::connect(&watched, &WatchedFiles::changed, &notices, [this] { tellOfGoneFiles(); });
    QObject::connect(&m_code, &UserCode::runWanted, &notices, [this] { followAdapter(); });
}

static std::optional<Adapter> adapterIfSound(const std::vector<SourceFile> &files)
try {
    return adapterIn(files);
} catch (const CodeError &) {
    return std::nullopt; // The run tells of that.
}

void UserCodeFiles::followAdapter()
{
    const std::optional<Adapter> adapter = adapterIfSound(m_code.files());
    if (!adapter)
        return;
    const std::string name = m_code.files()[adapter->place.file].name;
    const auto [lastName, lastSettings] = std::exchange(m_adapter, {name, adapter->settings});
    if (name == lastName && adapter->settings != lastSettings)
        takeRules(adapter->settings);
}

void UserCodeFiles::takeRules(const Settings &settings)
{
    const Setup wanted = settings.dealtSetup();
    if (m_document.setup().rules == wanted.rules)
        return;
    // A board that the user has put work into stays as it is.
    const NamedBoard &current = m_document.board();
    if (current.setup.isDealt() && current.setup.seed == wanted.seed && current.setup.move.empty()
        && current.breakpoints.empty() && current.expect == Expectation())
        m_document.editBoard(Tr::tr("Change the rules"), [&](NamedBoard &board) {
            board.setup = wanted;
            board.position = StartPosition;
        });
    else
        m_document.addBoards(
            Tr::tr("Add board"),
            {{.name = Tr::tr("Your game"), .setup = wanted, .position = StartPosition}});
}

QString UserCodeFiles::placeForAdapter(const QString &text) const
{
    const QString game = m_code.isWatched() ? m_code.watched().files().front().known.path
                                            : toQString(m_code.files().front().name);
    const auto holdsOther = [&](const QString &path) {
        QFile file(path);
        return file.exists()
               && (!file.open(QIODevice::ReadOnly | QIODevice::Text)
                   || file.readAll() != text.toUtf8());
    };
    QString path = adapterPathFor(game);
    for (int number = 2; m_code.isWatched() && holdsOther(path); ++number)
        path = adapterPathFor(game).insert(adapterPathFor(game).lastIndexOf('.'),
                                           QString::number(number));
    return path;
}

bool UserCodeFiles::useAdapter(const QString &text)
{
    const QString path = placeForAdapter(text);
    std::vector<SourceFile> files = m_code.files();
    files.insert(files.begin(), {path.toStdString(), text.toStdString()});
    // Python finds the game by importing it. VBA must be given its modules.
    QStringList paths{path};
    for (const WatchedFiles::File &file : m_code.watched().files())
        paths << (languageOf(files).isForExcel ? QStringList(file.known.path) : QStringList());
    if (m_code.isWatched() && !(mayLeave() && write(text.toStdString(), path, FileStyle::at(path))))
        return false;

    if (const std::optional<Adapter> adapter = adapterIfSound(files))
        takeRules(adapter->settings);
    if (!m_code.isWatched()) {
        m_code.putInDocument(Tr::tr("New code"), files, m_code.trust());
        return true;
    }
    agreeTo({files.front()});
    m_code.watch(paths, UserCode::Trust::Agreed);
    return true;
}

void UserCodeFiles::tellOfGoneFiles()
{
    const std::vector<WatchedFiles::File> &files = m_code.watched().files();
    const auto gone = std::ranges::find_if(files, &WatchedFiles::File::isGone);
    if (gone == files.end())
        return m_failures.clear("gone");
    const bool isText = gone->unsavedText().has_value();
    m_failures.raise(
        "gone",
        {Notice::Kind::Error,
         Tr::tr("%1 has been deleted or moved. Its code is still here.").arg(gone->known.name()),
         isText ? Tr::tr("Save it again") : Tr::tr("Keep the code in the document"),
         [this, isText] { isText ? void(save()) : keepInDocument(); }});
}

void UserCodeFiles::startIn(const CodeLanguage &language)
{
    const SourceFile skeleton = skeletonOf(m_document.setup().rules, language);
    StudentProgram *program = m_code.keptAs;
    if (!program)
        return startFrom(skeleton);

    const bool isSameLanguage = !m_code.isEmpty() && &languageOf(m_code.files()) == &language;
    const QString question = Tr::tr("Start your program again from the beginning? What you have "
                                    "now stays among its earlier versions.");
    if (isSameLanguage && ask(m_window, question, {Tr::tr("Start again")}) != 0)
        return;
    program->markAsVersion();
    std::vector<SourceFile> files = program->filesIn(language);
    bool isAgreed = program->isAgreed(language);
    if (isSameLanguage || files.empty()) {
        isAgreed = program->given.empty() || &languageOf(program->given) != &language;
        files = isAgreed ? std::vector{skeleton} : program->given;
    }
    m_code.putInDocument(Tr::tr("New code"), files,
                         isAgreed ? UserCode::Trust::Agreed : UserCode::Trust::Unknown);
}

void UserCodeFiles::goBackTo(const EarlierVersion &version)
{
    m_code.markAsVersion();
    std::vector<SourceFile> files = m_code.files();
    const auto same = std::ranges::find(files, version.file.name, &SourceFile::name);
    const bool isTrusted = version.isAgreed || !needsAgreement({version.file});
    if (same != files.end() && isTrusted)
        return m_code.edit(version.file);
    if (same != files.end())
        *same = version.file;
    else
        files = {version.file};
    if (mayLeave())
        m_code.putInDocument(Tr::tr("Go back to an earlier version"), files,
                             version.isAgreed ? UserCode::Trust::Agreed : UserCode::Trust::Unknown);
}

void UserCodeFiles::startFrom(const SourceFile &source)
{
    const bool isReplacing = !m_document.workbook().code.empty();
    if (isReplacing
        && ask(m_window, Tr::tr("There is code already. Replace it with new code?"),
               {Tr::tr("Replace")})
               != 0)
        return;
    if (mayLeave())
        m_code.putInDocument(Tr::tr("New code"), {source}, UserCode::Trust::Agreed);
}

void UserCodeFiles::chooseAndOpen()
{
    const QStringList paths =
        askOpenPaths(m_window, Tr::tr("Code") + " (" + codeFilePatterns() + ')');
    if (!paths.isEmpty())
        open(paths);
}

void UserCodeFiles::open(const QStringList &paths)
{
    // What cannot be read must not take the place of what is open.
    std::vector<SourceFile> files;
    if (!m_notices.attempt([&] { files = readSources(paths); }) || !mayLeave())
        return;
    if (const std::optional<Adapter> adapter = adapterIfSound(files))
        takeRules(adapter->settings);
    m_code.watch(paths, UserCode::Trust::Unknown);
}

bool UserCodeFiles::write(const std::string &text, const QString &path, FileStyle style)
{
    try {
        encodeText(toQString(text), style.encoding);
    } catch (const Unencodable &error) {
        const QString choice = Tr::tr("You can change that character, or save the file as UTF-8, "
                                      "which Excel's editor would garble.");
        if (ask(m_window, error.what() + (' ' + choice), {Tr::tr("Save as UTF-8")}) != 0)
            return false;
        style.encoding = {};
    }
    return m_failures.save("code", [&] { saveSource(text, path, style); });
}

bool UserCodeFiles::save()
{
    QStringList names;
    for (const WatchedFiles::File &file : std::vector(m_code.watched().files())) {
        const std::optional<std::string> text = file.unsavedText();
        if (!text)
            continue;
        names << file.known.name();
        if (file.known.state() == KnownFile::State::Changed
            && ask(m_window,
                   Tr::tr("Another program has changed %1. Replacing it loses those changes.")
                       .arg(file.known.name()),
                   {Tr::tr("Replace")})
                   != 0)
            return false;
        QFileInfo(file.known.path).dir().mkpath(".");
        if (!write(*text, file.known.path, file.style))
            return false;
        m_code.watched().reload(file.known.path);
    }
    if (names.isEmpty())
        return true;
    if (!m_code.awaitsAgreement())
        agreeTo(m_code.files());
    m_notices.tell({Notice::Kind::Success, Tr::tr("Saved %1.").arg(names.join(", "))});
    return true;
}

static SourceFile onlyModuleOf(const std::vector<SourceFile> &files)
{
    if (files.empty())
        fail(Tr::tr("There is no code to save yet."));
    if (files.size() != 1)
        fail(Tr::tr("Only code of one module can be saved as a file."));
    return files.front();
}

QString UserCodeFiles::askAndWrite(const SourceFile &source, const QString &suggestedName)
{
    const CodeLanguage &language = languageOf(source);
    const QString path =
        askSavePath(m_window, language.name, suggestedName, language.suffixes.first());
    if (path.isEmpty())
        return {};
    // Code that was read from a file keeps that file's encoding.
    const std::vector<WatchedFiles::File> &files = m_code.watched().files();
    const bool isText = !files.empty() && m_code.isEditable(source);
    return write(source.text, path, isText ? files.front().style : FileStyle::at(path)) ? path
                                                                                        : QString();
}

void UserCodeFiles::saveAs()
{
    const SourceFile source = onlyModuleOf(m_code.files());
    const QString path = askAndWrite(source, QFileInfo(toQString(source.name)).completeBaseName());
    if (path.isEmpty())
        return;
    if (!m_code.awaitsAgreement())
        agreeTo({{path.toStdString(), source.text}});
    m_code.watch({path}, needsAgreement({source}) ? m_code.trust() : UserCode::Trust::Unknown);
    m_notices.tell(savedNotice(path));
}

void UserCodeFiles::saveGame(const std::vector<SourceFile> &program, const Rules &rules)
{
    const SourceFile game = gameFileOf(onlyModuleOf(program), rules);
    const QString path = askAndWrite(game, toQString(rules.game->key) + "_game");
    if (path.isEmpty())
        return;
    const QString howToPlay =
        languageOf(game).isForExcel ? Tr::tr(
            "Saved %1. To play it: 1. In a new workbook, press Alt+F11. 2. Choose File > Import "
            "File, and pick it. 3. Back on the sheet, press Alt+F8 and run New_Game.")
                                    : Tr::tr("Saved %1. To play it, open it in IDLE and press F5, "
                                             "or type this in a terminal: python3 %1");
    m_notices.tell(game == program.front()
                       ? savedNotice(path)
                       : Notice{Notice::Kind::Success, howToPlay.arg(QFileInfo(path).fileName())});
}

void UserCodeFiles::keepInDocument()
{
    m_code.putInDocument(Tr::tr("Keep the code in the document"), m_code.files(), m_code.trust());
}

void UserCodeFiles::turnToDocument()
{
    if (mayLeave())
        m_code.stopWatching();
    emit m_code.arrived();
}

void UserCodeFiles::close()
{
    if (!m_code.isWatched())
        m_code.putInDocument(Tr::tr("Remove the code"), {}, UserCode::Trust::Unknown);
    else if (mayLeave())
        m_code.stopWatching();
}

bool UserCodeFiles::mayLeave()
{
    return !m_code.watched().isModified()
           || mayLeaveUnsaved(m_window, Tr::tr("Your file of code has changes that are not saved."),
                              [this] { return save(); });
}

} // namespace combosheet
