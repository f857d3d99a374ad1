#include "ui/panels/lab/lab_dialog.h"

#include "core/model/letters.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/session/document/document.h"
#include "ui/session/jobs/job_bar.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace combosheet {

bool GroupingFields::takesPasses() const
{
    return methodIn(method, &Methods::grouping).takesPasses;
}

void GroupingFields::choose(const Methods &methods) const
{
    method->setCurrentText(toQString(methods.grouping));
    passes->setValue(methods.passes.value_or(0));
}

void GroupingFields::applyTo(Methods &methods) const
{
    methods.grouping = methodIn(method, &Methods::grouping).key;
    if (takesPasses() && passes->value() > 0)
        methods.passes = passes->value();
}

QSpinBox *makeCountField(int value, Limits limits)
{
    auto *field = new QSpinBox;
    field->setGroupSeparatorShown(true);
    field->setRange(limits.least, limits.most);
    field->setValue(value);
    return field;
}

static Setup labSetupOf(const Document &document)
{
    Setup setup = Setup::defaults(document.game());
    setup.rules = document.setup().rules;
    setup.rules.skyfall = Skyfall::Off;
    setup.rules.queue.clear();
    setup.seed = document.setup().seed;
    return setup;
}

LabDialog::LabDialog(Document &document, QWidget *parent, const QString &title,
                     const QString &startText)
    : QDialog(parent), m_document(document), m_setup(labSetupOf(document)), m_form(new QFormLayout),
      m_keepsSkyfall(new QCheckBox(Tr::tr("With this board's refill"))), m_message(makeParagraph()),
      m_results(makeColumn(nullptr, 0, 8))
{
    setWindowTitle(title);
    setModal(true);
    resize(QSize(zoomed(1040), zoomed(580)).boundedTo(screen()->availableSize() * 0.95));
    m_message->setObjectName("message");
    m_form->setSpacing(zoomed(8));
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    QPushButton *startButton = makeButton(startText, [this] { startAfresh(); });
    startButton->setObjectName("start");
    QPushButton *closeButton = makeButton(Tr::tr("Close"), [this] { reject(); });
    QBoxLayout *buttons = layOut(makeRow(), {{startButton, 1}, closeButton});
    m_afterFields = {m_keepsSkyfall, startButton, closeButton};

    const Rules &rules = m_setup.rules;
    QFrame *card = makeFrame("card");
    card->setFixedWidth(zoomed(370));
    QBoxLayout *column = makeColumn(card, 12, 10);
    column->addWidget(
        makeParagraph(Tr::tr("%1, %2, %3 colours, seed %4")
                          .arg(toQString(rules.game->title()), toQString(nameOf(rules.size)))
                          .arg(rules.colors)
                          .arg(m_setup.seed),
                      "muted"));
    layOut(column,
           {m_form, m_keepsSkyfall, Spacer, makeJobBar(m_job, Tr::tr("Working…")), buttons});

    m_results->addWidget(m_message);
    layOut(makeRow(this, 12, 12), {card, {m_results, 1}});
    startButton->setDefault(true);

    connect(&m_job, &Job::failed, this, [this](const QString &error) { say(error, "error"); });
    connect(&m_job, &Job::cancelled, this, [this] { say(Tr::tr("Cancelled.")); });
}

bool LabDialog::suitsDocument() const
{
    return m_setup == labSetupOf(m_document);
}

void LabDialog::done(int result)
{
    m_job.cancel();
    QDialog::done(result);
}

void LabDialog::showEvent(QShowEvent *event)
{
    m_keepsSkyfall->setVisible(m_document.setup().rules.skyfall != Skyfall::Off);
    QDialog::showEvent(event);
}

void LabDialog::startAfresh()
{
    say(Tr::tr("Working…"));
    try {
        start();
    } catch (const Error &error) {
        m_job.cancel();
        say(QString::fromUtf8(error.what()), "error");
    }
}

void LabDialog::addRow(const char *name, const QString &label, QWidget *field)
{
    field->setObjectName(name);
    m_fields << field;
    label.isEmpty() ? m_form->addRow(field) : m_form->addRow(label, field);
}

QSpinBox *LabDialog::addNumber(const char *name, const QString &label, int value, Limits limits)
{
    return add(name, label, makeCountField(value, limits));
}

GroupingFields LabDialog::addGrouping(const QString &label, const Methods &chosen)
{
    const GroupingFields fields{add("grouping", label, new QComboBox),
                                addNumber("passes", Tr::tr("Passes"), 0, {0, Methods::MaxPasses})};
    for (const Method *method : methodsOf(groupingPhaseOf(*m_setup.rules.game), m_setup))
        addKey(fields.method, *method);
    fields.passes->setSpecialValueText(Tr::tr("until nothing changes"));
    fields.choose(chosen);

    const auto showPasses = [this, fields] { setRowVisible(fields.passes, fields.takesPasses()); };
    connect(fields.method, &QComboBox::currentIndexChanged, this, showPasses);
    showPasses();
    return fields;
}

void LabDialog::setRowVisible(QWidget *field, bool isVisible)
{
    m_form->setRowVisible(field, isVisible);
}

void LabDialog::addResults(QWidget *results)
{
    m_results->addWidget(results, 1);

    // The buttons were made before the fields, but Tab should reach them after.
    QWidget *previous = nullptr;
    for (QWidget *next : m_fields + m_afterFields + QWidgetList{results}) {
        if (next->focusPolicy() == Qt::NoFocus)
            continue;
        previous ? setTabOrder(previous, next) : next->setFocus();
        previous = next;
    }
}

void LabDialog::say(const QString &message, const char *role)
{
    m_message->setText(message);
    setRole(m_message, role);
}

Setup LabDialog::setup() const
{
    Setup setup = m_setup;
    if (m_keepsSkyfall->isChecked())
        setup.rules = m_document.setup().rules;
    return setup;
}

void LabDialog::openBoard(const NamedBoard &board)
{
    const std::vector<NamedBoard> &tabs = m_document.workbook().boards;
    const auto same = std::ranges::find_if(tabs, [&](const NamedBoard &tab) {
        return tab.setup == board.setup && tab.notes == board.notes;
    });
    if (same == tabs.end())
        m_document.addBoards(Tr::tr("Add board"), {board});
    else
        m_document.setCurrentBoard(static_cast<int>(same - tabs.begin()));
}

} // namespace combosheet
