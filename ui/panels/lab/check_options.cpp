#include "ui/panels/lab/check_options.h"

#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/lab/lab_dialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace combosheet {

CheckOptions::CheckOptions()
    : m_inputForm(new QFormLayout), m_header(new QLineEdit), m_footer(new QLineEdit),
      m_hiddenRows(new QComboBox), m_noGarbage(new QCheckBox(Tr::tr("No garbage"))),
      m_waves(makeCountField(0, {0, 1000})),
      m_boards(makeCountField(CheckRequest().randomBoards, {0, 1'000'000})),
      m_timeout(makeCountField(qRound(ExternalProgram().timeoutSeconds), {1, 3600}))
{
    using enum LikelyCause::Kind;
    setRole(this, "card");
    m_header->setPlaceholderText("{rows} {cols} {min}");
    for (QLineEdit *line : {m_header, m_footer})
        line->setToolTip(Tr::tr("{rows}, {cols} and {min} are replaced by their values."));
    m_hiddenRows->addItem(Tr::tr("Join no group"));
    m_hiddenRows->addItem(Tr::tr("Count like any row"), static_cast<int>(HiddenRowsCount));
    m_hiddenRows->addItem(Tr::tr("Are not sent"), static_cast<int>(HiddenRowsUnread));
    m_waves->setSpecialValueText(Tr::tr("to the end"));

    auto *limitsForm = new QFormLayout;
    QBoxLayout *row = makeRow(this, 12, 20);
    for (QFormLayout *form : {m_inputForm, limitsForm}) {
        form->setSpacing(zoomed(8));
        row->addLayout(form, 1);
    }
    addField(m_inputForm, "header", Tr::tr("Line before"), m_header);
    addField(m_inputForm, "footer", Tr::tr("Line after"), m_footer);
    addField(m_inputForm, "hidden-rows", Tr::tr("Hidden rows"), m_hiddenRows);
    addField(m_inputForm, "no-garbage", {}, m_noGarbage);
    addField(limitsForm, "waves", Tr::tr("Waves"), m_waves);
    addField(limitsForm, "boards", Tr::tr("Random boards"), m_boards);
    addField(limitsForm, "timeout", Tr::tr("Seconds per board"), m_timeout);
}

void CheckOptions::addField(QFormLayout *form, const char *name, const QString &label,
                            QWidget *field)
{
    field->setObjectName(name);
    form->addRow(label, field);
    m_fields << field;
}

void CheckOptions::followInTabOrder(QWidget *previous)
{
    for (QWidget *field : m_fields)
        setTabOrder(std::exchange(previous, field), field);
}

void CheckOptions::showPreset(const CheckRequest &request)
{
    m_header->setText(request.header);
    m_footer->setText(request.footer);
    m_noGarbage->setChecked(!request.allowsGarbage);
    m_inputForm->setRowVisible(
        m_noGarbage, !std::ranges::all_of(request.setup.rules.game->orbs, &OrbKind::isDealt));
    m_hiddenRows->setCurrentIndex(0);
    m_inputForm->setRowVisible(m_hiddenRows,
                               !request.promise && request.setup.rules.game->hiddenRows.most > 0);
}

void CheckOptions::allowFor(LikelyCause::Kind kind)
{
    if (kind == LikelyCause::Kind::OneWave)
        m_waves->setValue(1);
    else if (kind == LikelyCause::Kind::NoGarbage)
        m_noGarbage->setChecked(true);
    else
        m_hiddenRows->setCurrentIndex(m_hiddenRows->findData(static_cast<int>(kind)));
}

void CheckOptions::applyTo(CheckRequest &request) const
{
    request.header = m_header->text();
    request.footer = m_footer->text();
    request.allowsGarbage = !m_noGarbage->isChecked();
    request.randomBoards = m_boards->value();
    request.program.timeoutSeconds = m_timeout->value();
    if (m_waves->value() > 0)
        request.maxWaves = m_waves->value();
    if (m_hiddenRows->currentIndex() > 0) {
        const auto kind = chosenIn<LikelyCause::Kind>(m_hiddenRows);
        request.setup = boardUnder(kind, request.setup);
        for (UserBoard &own : request.userBoards)
            own.setup = boardUnder(kind, own.setup);
    }
}

} // namespace combosheet
