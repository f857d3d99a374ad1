#include "ui/panels/code/code_dialogs.h"

#include "core/code/examples/listing.h"
#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/side_window.h"
#include "ui/panels/code/code_editor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace combosheet {
namespace {

struct Example
{
    QString title;
    const Phase *phase; ///< Null for the whole game.
    Setup setup;

    std::optional<SourceFile> in(const CodeLanguage &language) const
    {
        return phase ? exampleOf(phase, setup, language) : wholeExampleOf(setup.rules, language);
    }
};

std::vector<Example> examplesUnder(const Setup &setup)
{
    std::vector<Example> examples{{Tr::tr("Every phase"), nullptr, setup}};
    for (const Phase *phase : phasesOf(Setup::defaults(*setup.rules.game))) {
        const QString key = toQString(phase->key);
        const std::vector<const Method *> methods = methodsOf(phase, setup);
        if (methods.empty())
            examples.push_back({key, phase, setup});
        for (const Method *method : methods) {
            Setup chosen = setup;
            chosen.methods = phase->choosing(*method, setup.methods);
            examples.push_back(
                {key + " · " + toQString(method->name()) + ": " + toQString(method->summary()),
                 phase, chosen});
        }
    }
    std::erase_if(examples, [](const Example &each) { return !each.in(*codeLanguages().front()); });
    return examples;
}

} // namespace

void showExamples(Playhead &playhead, UserCodeFiles &files, QWidget *owner)
{
    const Setup &setup = playhead.document().setup();
    const std::vector<Example> examples = examplesUnder(setup);
    if (examples.empty())
        fail(Tr::tr("This game has no examples."));
    delete owner->findChild<QDialog *>("examples");
    auto *dialog = new SideWindow(owner, Tr::tr("Examples"), {660, 600});
    dialog->setObjectName("examples");

    auto *subject = new QComboBox;
    subject->setObjectName("example-subject");
    subject->setAccessibleName(Tr::tr("Phase"));
    subject->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    subject->setMaxVisibleItems(20);
    const Phase *current = playhead.cursor().segment().phase;
    for (const Example &example : examples) {
        subject->addItem(example.title);
        if (example.phase == current && example.setup == setup)
            subject->setCurrentIndex(subject->count() - 1);
    }
    auto *language = new QComboBox;
    language->setAccessibleName(Tr::tr("Language"));
    for (const CodeLanguage *each : codeLanguages())
        language->addItem(each->name);
    language->setCurrentText(languageOf(playhead.code().files()).name);
    auto *text = new CodeEditor;
    text->setReadOnly(true);

    const auto chosen = [=] {
        return examples[subject->currentIndex()]
            .in(*codeLanguages()[language->currentIndex()])
            .value_or(SourceFile());
    };
    const auto showChosen = [=] {
        text->setPlainText(toQString(chosen().text));
        text->setLanguage(languageOf(chosen()));
    };
    for (const QComboBox *box : {subject, language})
        QObject::connect(box, &QComboBox::currentIndexChanged, text, showChosen);
    showChosen();

    QBoxLayout *choices = layOut(makeRow(), {{subject, 1}, language});
    QBoxLayout *buttons = makeRow();
    buttons->addWidget(makeButton(Tr::tr("Use it as my code"), [=, &files] {
        const SourceFile source = chosen();
        dialog->close();
        if (!source.text.empty())
            files.startFrom(source);
    }));
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Close"), [dialog] { dialog->close(); }));
    layOut(makeColumn(dialog, 10, 8), {choices, {text, 1}, buttons});
    dialog->show();
}

} // namespace combosheet
