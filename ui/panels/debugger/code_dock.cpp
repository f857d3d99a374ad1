#include "ui/panels/debugger/code_dock.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/form_dialog.h"
#include "ui/panels/debugger/breakpoint_edits.h"
#include "ui/panels/debugger/code_list.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace combosheet {

CodeDock::CodeDock(Playhead &playhead, Display &display, Notices &notices, int textSize)
    : CardDock("code-dock", Tr::tr("Code")), m_playhead(playhead), m_display(display),
      m_notices(notices),
      m_methodButton(makeMenuButton([this](QMenu &menu) { fillMethodMenu(menu); })),
      m_notationButton(makeMenuButton([this](QMenu &menu) { fillNotationMenu(menu); })),
      m_code(new CodeList(zoomed(textSize)))
{
    m_methodButton->setObjectName("code-method");
    m_methodButton->setToolTip(Tr::tr("Choose another method, or read another phase"));
    m_notationButton->setObjectName("code-notation");
    m_code->setObjectName("code");
    m_code->setContextMenuPolicy(Qt::CustomContextMenu);
    setRole(m_methodButton, "heading");
    setRole(m_notationButton, "quiet");
    m_methodButton->setMinimumWidth(zoomed(60));
    layOut(&titleRow(), {m_methodButton, Spacer, m_notationButton})->setSpacing(0);
    body().addWidget(m_code, 1);

    connect(m_code, &CodeList::lineToggled, this, &CodeDock::toggleRow);
    connect(m_code, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        const int row = m_code->indexAt(position).row();
        if (row < 0 || m_code->script()[row]->id.empty())
            return;
        QMenu menu(this);
        addBreakpointActions(menu, m_playhead, std::string(m_code->script()[row]->id));
        menu.exec(m_code->mapToGlobal(position));
    });
    connect(&playhead, &Playhead::moved, this, &CodeDock::refresh);
    refresh();
}

const Phase *CodeDock::phase() const
{
    return m_browsed ? m_browsed : m_playhead.cursor().segment().phase;
}

void CodeDock::refresh()
{
    const Cursor &cursor = m_playhead.cursor();
    const Setup &setup = m_playhead.document().setup();
    if (cursor.number() != m_browsedAtStep || std::ranges::count(phasesOf(setup), phase()) == 0)
        m_browsed = nullptr;

    showLines();

    const bool isUserCode = cursor.run().isUserCode(phase());
    const Method *chosen = isUserCode ? nullptr : phase()->methodUnder(setup.methods);
    std::string heading(phase()->key);
    if (chosen)
        heading =
            chosen->heading.isEmpty() ? heading + ", " + chosen->name() : chosen->heading(heading);
    m_methodButton->setText(withMenuArrow(toQString(heading)));
    m_notationButton->setVisible(!isUserCode);
    m_notationButton->setText(
        withMenuArrow(chosenLanguage() ? chosenLanguage()->name : Tr::tr("Pseudocode")));
}

const CodeLanguage *CodeDock::chosenLanguage() const
{
    const int notation = m_display.preferences().notation;
    return notation > 0 ? codeLanguages()[notation - 1] : nullptr;
}

void CodeDock::showLines()
{
    const Cursor &cursor = m_playhead.cursor();
    const Setup &setup = m_playhead.document().setup();
    const Line *lit =
        cursor.step() && cursor.segment().phase == phase() ? cursor.step()->line : nullptr;
    const CodeLanguage *language = chosenLanguage();
    if (language && !(m_listing && m_listing->isOf(phase(), setup, *language))) {
        m_code->display({}, nullptr);
        m_listing = std::make_unique<ShownListing>(phase(), setup, *language);
    }

    if (cursor.run().isUserCode(phase()))
        m_code->display(cursor.run().scriptFor(phase()), lit, true);
    else if (language && !m_listing->script().empty())
        m_code->display(m_listing->script(), m_listing->lineFor(lit), true);
    else
        m_code->display(scriptOf(phase(), setup), lit);
    for (int row = 0; const Line *line : m_code->script())
        m_code->setDot(row++, dotOf(breakpointAt(m_playhead.document(), std::string(line->id))));
}

void CodeDock::fillNotationMenu(QMenu &menu)
{
    QStringList names{Tr::tr("Pseudocode")};
    for (const CodeLanguage *language : codeLanguages())
        names << language->name;
    for (int index = 0; index < names.size(); ++index) {
        addChoice(menu, names[index], index == m_display.preferences().notation, [this, index] {
            m_display.changePreferences(
                [index](Preferences &preferences) { preferences.notation = index; });
            refresh();
        });
    }
}

void CodeDock::fillPhaseMenu(QMenu &menu)
{
    for (const Phase *each : phasesOf(m_playhead.document().setup())) {
        addChoice(menu, toQString(each->key), each == phase(), [this, each] {
            m_browsed = each;
            m_browsedAtStep = m_playhead.cursor().number();
            refresh();
        });
    }
}

void CodeDock::fillMethodMenu(QMenu &menu)
{
    const Setup &setup = m_playhead.document().setup();
    const bool isOurs = !m_playhead.run().isUserCode(phase());
    for (const Method *method :
         isOurs ? methodsOf(phase(), setup) : std::vector<const Method *>()) {
        const Methods methods = phase()->choosing(*method, setup.methods);
        addChoice(menu, toQString(method->name()) + ": " + toQString(method->summary()),
                  methods == setup.methods, [this, methods] { choose(methods); });
    }
    // Phases are all that there is to choose, for one that has no methods.
    if (menu.isEmpty())
        return fillPhaseMenu(menu);
    menu.addSeparator();
    if (const std::optional<int> passes = setup.methods.passes; takesPassLimit(phase(), setup))
        fillPassesMenu(*menu.addMenu(
            Tr::tr("Passes: %1")
                .arg(passes ? QString::number(*passes) : Tr::tr("until nothing changes"))));
    fillPhaseMenu(*menu.addMenu(Tr::tr("Read another phase")));
}

void CodeDock::fillPassesMenu(QMenu &menu)
{
    const Methods methods = m_playhead.document().setup().methods;
    const auto limitTo = [this, methods](std::optional<int> passes) {
        Methods limited = methods;
        limited.passes = passes;
        choose(limited);
    };
    addChoice(menu, Tr::tr("3: the author's first try"), methods.passes == 3, [=] { limitTo(3); });
    addChoice(menu, Tr::tr("16: the author's eight round trips"), methods.passes == 16,
              [=] { limitTo(16); });
    addChoice(menu, Tr::tr("until nothing changes"), !methods.passes, [=] { limitTo({}); });
    menu.addAction(Tr::tr("Another number…"), this, [this, methods, limitTo] {
        FormDialog dialog(window(), Tr::tr("Pass limit"));
        const QSpinBox *field =
            dialog.addNumber(Tr::tr("Passes"), methods.passes.value_or(3), 1, Methods::MaxPasses);
        dialog.run([&] { limitTo(field->value()); });
    });
}

void CodeDock::choose(const Methods &methods)
{
    const Phase *changed = phase();
    const int wave = changed->role == Role::Deal ? 0 : m_playhead.wave();
    m_notices.attempt([&] {
        m_playhead.document().editBoard(Tr::tr("Change method"), [&](NamedBoard &board) {
            board.setup.methods = methods;
            board.position = {wave, changed->key, 0};
        });
    });
    // The phase has not begun, but its new code is what the user wants to see.
    m_browsed = changed;
    m_browsedAtStep = m_playhead.cursor().number();
    refresh();
}

void CodeDock::toggleRow(int row)
{
    if (const std::string_view id = m_code->script()[row]->id; !id.empty())
        toggleBreakpoint(m_playhead.document(), std::string(id));
}

void CodeDock::toggleLineBreakpoint()
{
    const Step *step = m_playhead.cursor().step();
    if (m_code->hasFocus() && m_code->currentItem())
        toggleRow(m_code->currentRow());
    else if (step)
        toggleBreakpoint(m_playhead.document(), std::string(step->line->id));
}

} // namespace combosheet
