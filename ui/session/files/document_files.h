#pragma once

#include "core/formats/catalog/reader.h"
#include "ui/session/files/file_dialogs.h"
#include "ui/session/files/user_code_files.h"
#include "ui/session/lessons/lesson_files.h"

class QMimeData;

namespace combosheet {

/// Opening and saving, with the questions that go with them. Failures become notices, and leave
/// the open document as it was.
class DocumentFiles
{
public:
    DocumentFiles(Document &document, UserCodeFiles &code, LessonFiles &lessons, Notices &notices,
                  SaveFailures &failures, QWidget *window);

    void startNew();
    void chooseAndOpen();
    /// A document replaces the open one. Any other board joins it as a new tab.
    void open(const QString &path) { read({{.path = path}}); }
    /// Dropped files, or a dropped or pasted link or board.
    void open(const QMimeData &data);
    /// What the command line names, in place of the open document. Options that change a document
    /// are an unsaved edit of it. Throws Error.
    void openArgument(const QString &argument, const Settings &settings);
    void reload() { openToEdit(m_document.file().path); }

    /// With the edits of any watched file of code.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. False if the user would rather stay.
    bool mayLeave();

    /// Opens a lesson's file as the document, pages and all.
    void openToEdit(const QString &path) { read({{.path = path, .isToEdit = true}}); }

    /// Gets a folder or a zip that is opened, dropped or named on the command line.
    std::function<void(const QString &path)> openClass;

    Job &readJob() { return m_readJob; }

private:
    struct Source
    {
        QString path; ///< Empty for text.
        QString text;
        Settings settings;
        bool isToEdit = false;
    };
    struct Found;

    /// One after another in the background, asking what is meant whenever one is ambiguous.
    void read(const QList<Source> &sources);
    void take(QList<Source> sources, const Found &found);
    void offerMacrosOf(const QString &path);
    /// Says what another program has done to the document's file, and offers what may help.
    void tellOfFile();
    /// Replaces the open document, unasked.
    void show(const Reading &reading, const KnownFile &file);
    bool saveDocument();
    bool askAndSave(const QString &name, bool asWorkbook);
    bool saveTo(const QString &path);

    Document &m_document;
    UserCodeFiles &m_code;
    LessonFiles &m_lessons;
    Notices &m_notices;
    SaveFailures &m_failures;
    QWidget *m_window;
    Job m_readJob;
};

} // namespace combosheet
