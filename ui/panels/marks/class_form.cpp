#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/theme/localized.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/form_dialog.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/marks/marks_panels.h"
#include "ui/session/files/file_dialogs.h"
#include "ui/session/lessons/courses.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace combosheet {

namespace {

constexpr char LastClassSetting[] = "marks/last";

class ClassForm : public FormDialog
{
public:
    ClassForm(QWidget *window, const Workbook &open, const QString &path)
        : FormDialog(window, Tr::tr("Grade a class"), Tr::tr("Grade")), m_open(open)
    {
        const QVariantMap last = QSettings().value(LastClassSetting).toMap();
        addPathRow(path.isEmpty() ? last["class"].toString() : path);
        addHomeworks(last["homework"].toString());
        m_phases = add(Tr::tr("Phases"), new QWidget);
        m_phases->setLayout(new QGridLayout);
        m_phases->layout()->setContentsMargins({});
        addHint(Tr::tr("Tick the phases that you asked for. If you tick none, every phase that a "
                       "student has written is graded."));
        m_seconds = addNumber(
            Tr::tr("Seconds for each student"),
            last.value("seconds", int(Homework().timeLimit / std::chrono::seconds(1))).toInt(), 1,
            100'000);
        addHint(Tr::tr("Grading runs your students' code. Their Python is kept from reading or "
                       "changing your files."));
        listPhases(last["phases"].toStringList());
        connect(m_homeworks, &QComboBox::currentIndexChanged, this, [this] { listPhases({}); });
        connect(m_homeworks, &QComboBox::activated, this, [this](int index) {
            if (index == m_homeworks->count() - 1)
                chooseHomework(
                    askOpenPath(this, Tr::tr("Lessons and documents") + " (*.json *.xlsx)"));
        });
    }

    /// Also remembers the answers. Throws Error.
    ClassToMark answer()
    {
        const QString path = QDir::fromNativeSeparators(m_path->text().trimmed());
        if (!QFileInfo::exists(path) || !isClass(path))
            fail(Tr::tr("Choose the zip or the folder that holds your students' work."));
        Homework homework = chosenHomework();
        QStringList ticked;
        homework.phases.clear();
        for (const Phase *phase : markablePhases(*homework.request.setup.rules.game)) {
            const auto *box = m_phases->findChild<QCheckBox *>(toQString(phase->key));
            if (box && box->isChecked()) {
                homework.phases.insert(phase->key);
                ticked << box->text();
            }
        }
        homework.timeLimit = std::chrono::seconds(m_seconds->value());
        storeSetting(LastClassSetting, QVariantMap{{"class", path},
                                                   {"homework", m_homeworks->currentData()},
                                                   {"phases", ticked},
                                                   {"seconds", m_seconds->value()}});
        return {QDir(path).absolutePath(), homework};
    }

private:
    void addPathRow(const QString &path)
    {
        m_path = new QLineEdit(QDir::toNativeSeparators(path));
        m_path->setObjectName("class-path");
        m_path->setMinimumWidth(zoomed(300));
        m_path->setAccessibleName(Tr::tr("Class"));
        const auto take = [this](const QString &chosen) {
            if (!chosen.isEmpty())
                m_path->setText(QDir::toNativeSeparators(chosen));
        };
        QPushButton *zip =
            makeButton(Tr::tr("A zip…"), [=, this] { take(askOpenPath(this, "Zip (*.zip)")); });
        QPushButton *folder = makeButton(Tr::tr("A folder…"), [=, this] {
            take(askFolder(this, Tr::tr("The folder of your students' code")));
        });
        layOut(makeRow(add(Tr::tr("Class"), new QWidget)), {{m_path, 1}, zip, folder});
    }

    void addHomeworks(const QString &last)
    {
        m_homeworks = add(Tr::tr("Homework"), new QComboBox);
        m_homeworks->setObjectName("homework");
        m_homeworks->addItem(
            Tr::tr("The open document: %1").arg(titleOf(codeCheckOf(m_open).setup.rules)), "");
        for (const QString &path : builtInLessons()) {
            const Lesson lesson = readLessonFile(path);
            if (std::ranges::any_of(lesson.pages, &LessonPage::asksForCode))
                m_homeworks->addItem(
                    toQString(lesson.game().title()) + ": " + localized(lesson.title), path);
        }
        m_homeworks->addItem(Tr::tr("A lesson or a document of yours…"), "");
        chooseHomework(last);
    }

    void chooseHomework(const QString &path)
    {
        if (m_homeworks->findData(path) < 0)
            m_homeworks->insertItem(1, QFileInfo(path).fileName(), path);
        m_homeworks->setCurrentIndex(m_homeworks->findData(path));
    }

    Homework chosenHomework() const
    {
        const QString path = m_homeworks->currentData().toString();
        return path.isEmpty() ? Homework{.request = codeCheckOf(m_open)}
                              : homeworkIn(path, lessonLanguage(), Progress::unwatched());
    }

    /// Without any, those of the homework are ticked.
    void listPhases(const QStringList &ticked)
    {
        constexpr int Columns = 3;
        qDeleteAll(m_phases->findChildren<QCheckBox *>());
        try {
            const Homework homework = chosenHomework();
            for (int place = 0;
                 const Phase *phase : markablePhases(*homework.request.setup.rules.game)) {
                auto *box = new QCheckBox(toQString(phase->key));
                box->setObjectName(box->text());
                box->setChecked(ticked.isEmpty() ? homework.phases.contains(phase->key)
                                                 : ticked.contains(box->text()));
                static_cast<QGridLayout *>(m_phases->layout())
                    ->addWidget(box, place / Columns, place % Columns);
                ++place;
            }
        } catch (const Error &) {
            // Mark says why.
        }
        orderFields();
    }

    const Workbook &m_open;
    QLineEdit *m_path = nullptr;
    QComboBox *m_homeworks = nullptr;
    QWidget *m_phases = nullptr;
    QSpinBox *m_seconds = nullptr;
};

} // namespace

std::optional<ClassToMark> askForClass(QWidget *window, const Workbook &open, const QString &path)
{
    ClassForm form(window, open, path);
    std::optional<ClassToMark> wanted;
    form.run([&] { wanted = form.answer(); });
    return wanted;
}

} // namespace combosheet
