#pragma once

#include "ui/session/files/export_options.h"
#include "ui/session/stepping/display.h"
#include "ui/session/stepping/notices.h"

namespace combosheet {

/// To a file or to the clipboard, in the background. Test cases and links hold the starting board.
/// The rest hold the moment on screen, say so, and offer the starting board too.
class Exports
{
public:
    Exports(Playhead &playhead, Display &display, Notices &notices, QWidget *window);

    /// Asks for the format, its options and a file name. Given `selected` boards, it offers those
    /// first: all of them, unless there are at least two.
    void exportFor(const ExportPurpose &purpose, const std::optional<QList<int>> &selected = {});
    void exportLesson(const Lesson &lesson);
    /// Runs `write` as the export job, and tells what it returns.
    void writeInBackground(const std::function<Notice(Progress &)> &write);
    /// For formats that are text: tables, code and links.
    void copyAs(const Format &format);
    /// With `asksForPanels` off, it takes the panels that were chosen last.
    void copyPicture(bool asksForPanels);

    Job &fileJob() { return m_fileJob; }
    Job &copyJob() { return m_copyJob; }

private:
    struct Copy
    {
        QVariant contents; ///< A QString or a QImage.
        QString message;
    };
    using Maker = std::function<Copy(const ExportJob &, Progress &)>;

    ExportJob jobFor(const Format &format);
    ExportScope scopeOfBoards(const QString &title, const QList<int> &indexes) const;
    /// Asks for a file name, and writes the file. `remark` says what it holds.
    void exportTo(const QString &suggestedName, const Format &format, const ExportJob &job,
                  const QString &remark = {});
    /// Copies, and offers to do so again with the starting board.
    void copyMoment(const ExportJob &job, const Maker &make);

    Playhead &m_playhead;
    Display &m_display;
    Notices &m_notices;
    QWidget *m_window;
    Job m_fileJob;
    Job m_copyJob;
};

} // namespace combosheet
