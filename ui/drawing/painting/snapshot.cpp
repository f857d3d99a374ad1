#include "ui/drawing/painting/snapshot.h"

#include "core/engine/faults.h"
#include "core/io/tr.h"

namespace combosheet {

Snapshot::Snapshot(const Rules &rules, const Sheet &sheet)
    : m_rules(rules), m_sheet(sheet), m_waveBoard(sheet.board())
{
    for (const Layer *layer : game().layers)
        m_marks.emplace(layer, rules.size);
}

Snapshot::Snapshot(const Rules &rules, const Board &board)
    : Snapshot(rules, Sheet(*rules.game, board))
{
}

Snapshot::Snapshot(const Rules &rules, const Fault &fault) : Snapshot(rules, *fault.right)
{
    for (const Address &address : fault.cells())
        mark(address, CellLook::Written);
}

Snapshot::Snapshot(const Cursor &cursor) : Snapshot(cursor.run().rules(), cursor.sheet())
{
    const Run &run = cursor.run();
    if (const Segment *first = run.startOf(cursor.segment().wave))
        m_waveBoard = first->checkpoint.sheet.board();
    if (cursor.number() == run.startStep())
        movePath = run.setup().move;

    if (const Step *step = cursor.step()) {
        for (const Address &address : step->reads)
            mark(address, CellLook::Read);
        for (const CellWrite &write : step->writes) {
            // Wiping the last wave's layers is no news.
            if (write.after != 0 || write.address.layer == &BoardLayer || step->work.steps > 1)
                mark(write.address, CellLook::Written);
        }
        // A step that only moves on to a cell looks at that cell.
        if (step->reads.empty() && step->writes.empty() && m_sheet[Variable::Cell] != Unset)
            mark({&BoardLayer, unpacked(m_sheet[Variable::Cell])}, CellLook::Read);
    }
    // Before its phase is over, a cell that will be wrong may still hold something else.
    if (const Fault *fault = faultIn(run, cursor.segment())) {
        const bool isAtLead =
            std::ranges::count(fault->leads, cursor.number() - cursor.segment().begin,
                               &CodeStep::step)
            > 0;
        for (const Address &address : fault->cells()) {
            const int last = run.sheetAfter(cursor.segment())[address];
            if (cursor.atPhaseEnd()
                || (m_sheet[address] == last
                    && (isAtLead || last != cursor.segment().checkpoint.sheet[address])))
                mark(address, CellLook::Wrong);
        }
    }
    if (const std::optional<Mistake> mistake = mistakeAt(run, cursor.number())) {
        for (const Cell cell : mistake->cells) {
            mark({&BoardLayer, cell}, CellLook::Wrong);
            if (mistake->phase->role != Role::Deal)
                mark({groupingLayer(), cell}, CellLook::Wrong);
        }
    }
}

void Snapshot::mark(Address address, CellLook::Mark mark)
{
    if (m_rules.size.contains(address.cell) && game().has(address.layer))
        m_marks[address.layer][address.cell] |= mark;
}

void Snapshot::unmarkAll(CellLook::Mark mark)
{
    for (auto &[layer, marks] : m_marks) {
        for (const Cell cell : readingOrder(m_rules.size))
            marks[cell] &= static_cast<std::uint16_t>(~mark);
    }
}

CellLook Snapshot::lookAt(Address address) const
{
    using Face = CellLook::Face;
    const auto [layer, cell] = address;
    const int value = m_sheet[address];

    CellLook look;
    if (value == 0) {
        look = {};
    } else if (ValueTexts::isCode(value)
               || (layer->isMask() && game().orbBehind(value) == Orb::Empty)) {
        constexpr int MostCharacters = 4;
        const QString text = toQString(m_sheet.textOf(value)).simplified();
        look = {.face = Face::Number,
                .text = text.size() > MostCharacters ? text.left(MostCharacters - 1) + "…" : text};
    } else if (layer->isMask()) {
        look = {.face = isMatched(value) ? Face::Matched : Face::FaintNumber,
                .orb = orbOf(value),
                .number = value};
    } else if (layer != &BoardLayer) {
        look = {.face = Face::Label, .orb = m_waveBoard[cell], .number = value};
        look.joins = joinsAt(layer->holds == Layer::Holds::Sizes ? groupingLayer() : layer, cell);
    } else if (showsNumbers) {
        look = {.face = Face::Number, .orb = orbOf(value), .number = value};
    } else {
        look = orbLook(orbOf(value), game());
        if (game().joinsPieces && game().kindOf(look.orb)->joins)
            look.joins = joinsAt(layer, cell);
    }
    if (const OrbKind *kind = game().kindOf(look.orb))
        look.color = kind->color;
    look.marks = m_marks.at(layer)[cell];
    if (cell.row < m_rules.hiddenRows)
        look.add(CellLook::Hidden);
    return look;
}

std::uint8_t Snapshot::joinsAt(const Layer *layer, Cell cell) const
{
    const Grid<int> &values = m_sheet[layer];
    const auto neighbours = cell.neighbours();
    std::uint8_t joins = 0;
    for (std::size_t side = 0; side < neighbours.size(); ++side) {
        const Cell neighbour = neighbours[side];
        if (std::min(cell.row, neighbour.row) >= m_rules.hiddenRows && values.contains(neighbour)
            && values[neighbour] == values[cell])
            joins |= static_cast<std::uint8_t>(1U << side);
    }
    return joins;
}

QStringList Snapshot::remarksOn(Address address, Detail detail) const
{
    const Cell cell = address.cell;
    if (address.layer != &BoardLayer && m_sheet[address] == 0)
        return {Tr::tr("blank")};

    const Orb orb =
        address.layer == &BoardLayer ? game().orbBehind(m_sheet[address]) : m_waveBoard[cell];
    QStringList remarks{toQString(game().kindOf(orb)->name())};
    if (cell.row < m_rules.hiddenRows)
        remarks << Tr::tr("hidden row");
    // Once the board has been cleared or has fallen, the layers no longer speak of it.
    if (address.layer == &BoardLayer && m_sheet.board() != m_waveBoard)
        return remarks;

    const int combo = m_sheet[{&CountLayer, cell}];
    if (detail == Brief && combo != 0)
        return remarks << toQString(CountLayer.remark(combo));
    QStringList runs;
    QStringList numbers;
    for (const Layer *layer : game().layers) {
        const int value = m_sheet[{layer, cell}];
        if (!layer->remark.isEmpty() && (layer->isMask() ? isMatched(value) : value != 0))
            (layer->isMask() ? runs : numbers) << toQString(layer->remark(value));
    }
    const auto kindsOfRun = std::ranges::count_if(
        game().layers, [](const Layer *layer) { return !layer->patterns.empty(); });
    if (runs.size() == 2 && kindsOfRun == 2)
        runs = {Tr::tr("in both runs")};
    return remarks << runs << numbers;
}

} // namespace combosheet
