#include "core/lab/fast/fast_resolver.h"

#include "core/lab/fast/uniform_boards.h"
#include "core/model/game.h"

#include <algorithm>

// Highway compiles this file once for each instruction set, and picks one when the program runs.
// Vectors whose length is unknown until then cannot be kept in arrays, so those sets are left out.
// So are those newer than AVX3_DL (they have the lower bits): they add nothing that is used here.
#define HWY_DISABLED_TARGETS                                                                       \
    (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | (HWY_AVX3_DL - 1))
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/lab/fast/fast_resolver.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "core/lab/fast/cascade-inl.h"

HWY_BEFORE_NAMESPACE();
namespace combosheet::HWY_NAMESPACE {

template<typename Lane, typename Shape>
HWY_FLATTEN HWY_NOINLINE void resolveAs(Shape shape, const BoardBlock &block, Detail detail,
                                        BlockTotals &totals)
{
    Cascade<Lane, Shape>(shape, block, detail, totals).resolve();
}

void resolveBlock(const BoardBlock &block, const Rules &rules, Detail detail, BlockTotals &totals)
{
    // The two usual shapes get code of their own, with every loop unrolled.
    using UsualRuns = FixedShape<6, 5, 0, false>;
    using UsualChains = FixedShape<6, 13, 1, true>;
    const AnyShape shape{rules.size.columns, rules.size.rows, rules.hiddenRows,
                         rules.game->fastRules == FastRules::Chains};
    if (shape.is<UsualRuns>())
        resolveAs<std::uint8_t>(UsualRuns(), block, detail, totals);
    else if (shape.is<UsualChains>())
        resolveAs<std::uint16_t>(UsualChains(), block, detail, totals);
    else if (block.laneBytes() == 1)
        resolveAs<std::uint8_t>(shape, block, detail, totals);
    else if (block.laneBytes() == 2)
        resolveAs<std::uint16_t>(shape, block, detail, totals);
    else
        resolveAs<std::uint32_t>(shape, block, detail, totals);
}

HWY_FLATTEN void drawBlock(BoardBlock &block, const Rules &rules, Random seeder)
{
    uniform::drawBlock(block, rules, seeder);
}

} // namespace combosheet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace combosheet {

HWY_EXPORT(resolveBlock);
HWY_EXPORT(drawBlock);

void resolveFast(const BoardBlock &block, const Rules &rules, Detail detail, BlockTotals &totals)
{
    HWY_DYNAMIC_DISPATCH(resolveBlock)(block, rules, detail, totals);
}

void drawUniformBoards(BoardBlock &block, const Rules &rules, Random seeder)
{
    HWY_DYNAMIC_DISPATCH(drawBlock)(block, rules, seeder);
}

static const std::vector<std::int64_t> &availableTargets()
{
    static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    return targets;
}

std::vector<std::string> instructionSets()
{
    std::vector<std::string> names;
    for (const std::int64_t target : availableTargets())
        names.emplace_back(hwy::TargetName(target));
    return names;
}

void useInstructionSet(std::string_view name)
{
    const auto &targets = availableTargets();
    const auto named = std::ranges::find(targets, name, hwy::TargetName);
    hwy::SetSupportedTargetsForTest(named == targets.end() ? 0 : *named);
}

std::string resolverDescription()
{
    return Text::tr("The fast engine uses %1.")(instructionSets().front());
}

} // namespace combosheet
#endif
