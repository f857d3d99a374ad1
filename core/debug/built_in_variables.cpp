#include "core/debug/variables.h"

namespace combosheet {
namespace {

using Item = BuiltInVariable::Item;

/// Of a long list, the part around the last change.
void shorten(std::vector<Item> &items)
{
    constexpr std::ptrdiff_t MostShown = 17;
    const std::ptrdiff_t length = std::ssize(items);
    if (length <= MostShown)
        return;
    const auto changed = std::ranges::find(items, true, &Item::isChanged) - items.begin();
    const auto first = changed == length ? 0
                                         : std::clamp<std::ptrdiff_t>(changed - MostShown / 3, 0,
                                                                      length - MostShown);
    items = {items.begin() + first, items.begin() + first + MostShown};
    items.push_back({'+' + std::to_string(length - MostShown)});
}

BuiltInVariable shownList(const List &list, const Sheet &sheet, const Step &step)
{
    const std::vector<int> &values = sheet[list];
    BuiltInVariable shown{list.title.isEmpty() ? std::string(list.key) : list.title(), {}, true};
    for (int position = 0; position < std::ssize(values); ++position) {
        const int value = values[position];
        const bool isNew = std::ranges::any_of(step.listWrites, [&](const ListWrite &write) {
            return write.list == &list && write.position == position && write.after != Unset;
        });
        // A table lists only the numbers that some cell still carries.
        if (list.meaning == Meaning::Cell)
            shown.items.push_back({nameOf(unpacked(value)), isNew});
        else if (value != 0 || isNew)
            shown.items.push_back(
                {std::to_string(position + 1) + ':' + std::to_string(value), isNew});
    }
    shorten(shown.items);
    return shown;
}

} // namespace

std::vector<BuiltInVariable> builtInVariablesAt(const Cursor &cursor, bool withWork)
{
    const Run &run = cursor.run();
    if (run.isUserCode(cursor.segment().phase))
        return {};
    const Step step = cursor.step() ? *cursor.step() : Step();
    std::vector<BuiltInVariable> shown;
    if (withWork)
        shown = {{Text::tr("cells read")(), {{std::to_string(step.work.reads)}}},
                 {Text::tr("cells written")(), {{std::to_string(step.work.writes)}}}};
    for (const Variable *variable : cursor.sheet().variables()) {
        if (variable->kind != Variable::Kind::Ours)
            continue;
        const bool isNew =
            std::ranges::count(step.variableWrites, variable, &VariableWrite::variable) > 0;
        const Argument value{variable->meaning, cursor.sheet()[*variable]};
        shown.push_back({std::string(variable->key), {{describe(value, run.rules()), isNew}}});
    }
    if (const List *list = listUsedBy(cursor.segment().phase, run.setup()))
        shown.push_back(shownList(*list, cursor.sheet(), step));
    return shown;
}

} // namespace combosheet
