#pragma once

#include "core/engine/scorer.h"
#include "core/lab/fast/fast_resolver.h"
#include "core/model/progress.h"

// Totals for many boards: from the fast resolver where it can, else from the plain engine.
namespace combosheet {

/// Whether the fast resolver covers these rules and methods. The cells and the move play no part.
bool suitsFastResolver(const Setup &setup);
/// Whether it does, and this build has it.
bool isFast(const Setup &setup);

/// Resolves each board of the block under the setup's rules, methods and seed.
std::vector<Totals> totalsOfEach(const BoardBlock &block, const Setup &setup, Progress &progress);

/// Resolves each valid setup. Neighbours with the same rules and methods are resolved together.
std::vector<Totals> totalsOfEach(std::span<const Setup> setups,
                                 Progress &progress = Progress::unwatched());

/// Fills the block with boards whose every cell in sight has any of the colours that are dealt.
void drawRandomBoards(BoardBlock &block, const Rules &rules, Random random);

/// The generator for the nth piece of a job, so that no piece depends on which thread takes it.
Random randomFor(Seed seed, long long piece);

} // namespace combosheet
