#include "core/grading/homework.h"

#include "core/formats/catalog/reader.h"
#include "core/grading/starting_files.h"
#include "core/io/tr.h"
#include "core/teaching/lesson.h"

#include <QFileInfo>

namespace combosheet {

PhaseKeys Homework::phasesLeftOut() const
{
    PhaseKeys keys;
    for (const Phase *phase : allPhases()) {
        if (!asksFor(phase->key))
            keys.insert(phase->key);
    }
    return keys;
}

std::vector<const Phase *> markablePhases(const Game &game)
{
    std::vector<const Phase *> phases = replaceablePhases(game);
    phases.push_back(&ComboDelete);
    return phases;
}

static Homework homeworkOf(const Lesson &lesson, const QString &language)
{
    Homework homework{lesson.title.in(language)};
    Workbook workbook = lesson.workbook;
    workbook.current = lesson.pages.back().board;
    for (const LessonPage &page : lesson.pages) {
        if (page.asksForCode()) {
            homework.phases.insert(page.question->phase->key);
            workbook.current = page.board;
        }
    }
    homework.request = codeCheckOf(workbook);
    return homework;
}

static Homework homeworkOf(const Reading &reading, const QString &title)
{
    if (!reading.isDocument && !reading.isSuite)
        fail(Tr::tr("This is not a lesson or a document as ComboSheet saves them."));
    const Workbook &workbook = reading.workbook;
    Homework homework{title, codeCheckOf(workbook)};
    const QSet<QString> written = phasesWrittenIn(workbook.code);
    for (const Phase *phase : replaceablePhases(*homework.request.setup.rules.game)) {
        if (written.contains(toQString(phase->key).toLower()))
            homework.phases.insert(phase->key);
    }
    return homework;
}

Homework homeworkIn(const QString &path, const QString &language, Progress &progress)
try {
    if (const QString ours = ":/lessons/" + path + ".json";
        !QFileInfo::exists(path) && QFileInfo::exists(ours))
        return homeworkIn(ours, language, progress);
    Homework homework = isLessonFile(path)
                            ? homeworkOf(readLessonFile(path, progress), language)
                            : homeworkOf(readFile(path, Settings().with("board", {})),
                                         QFileInfo(path).completeBaseName());
    for (const auto &[key, text] : settingsOf(homework.request.setup, false)) {
        if (QStringList{"rules", "size", "colors", "min-group", "hidden-rows"}.contains(key))
            homework.settings.set(key, text);
    }
    return homework;
} catch (const Error &error) {
    fail(QString(error.what()).contains(path) ? error.what() : path + ": " + error.what());
}

} // namespace combosheet
