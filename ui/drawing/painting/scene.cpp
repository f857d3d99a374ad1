#include "ui/drawing/painting/scene.h"

#include "core/io/tr.h"

#include <map>
#include <utility>

namespace combosheet {

int Scene::milliseconds() const
{
    int longestFall = 0;
    for (const OrbMove &move : moves)
        longestFall = std::max(longestFall, move.to.row - move.from.row);
    return moves.empty() ? (caption.isEmpty() ? 280 : 420) : 160 + 50 * std::min(longestFall, 6);
}

std::vector<Scene> scenesBetween(const Run &run, StepNumber from, StepNumber to)
{
    constexpr StepNumber MostSteps = 60'000;
    constexpr std::size_t MostScenes = 60;
    if (to - from > MostSteps)
        return {};

    std::vector<Scene> scenes;
    Scene scene;
    run.replay(
        from, to,
        [&](StepNumber number, const Segment &segment, const Step &step, const Sheet &sheet) {
            const bool isDeleting = segment.phase->role == Role::Clear;
            if (scene.vanishing.empty() && scene.moves.empty()
                && (isDeleting || !step.moves.empty())) {
                Sheet earlier = sheet;
                step.undoOn(earlier);
                scene.before = earlier.board();
            }
            scene.moves.insert(scene.moves.end(), step.moves.begin(), step.moves.end());
            for (const CellWrite &write : step.writes) {
                if (isDeleting)
                    scene.vanishing.push_back(write.address.cell);
            }

            // Combos go one by one and swaps one by one, but everything falls together.
            const Level beat = isDeleting                          ? Level::Group
                               : segment.phase->role == Role::Move ? Level::Cell
                                                                   : Level::Phase;
            if ((step.level >= beat || number == to)
                && !(scene.vanishing.empty() && scene.moves.empty())) {
                scene.after = sheet.board();
                scenes.push_back(std::exchange(scene, {}));
            }
        });
    return scenes.size() <= MostScenes ? scenes : std::vector<Scene>();
}

/// The orbs of each column are paired off from the floor up. Any that are left over fall in.
static Scene fallBetween(const Board &before, const Board &after)
{
    Scene scene{before, after};
    for (int column = 0; column < before.size().columns; ++column) {
        Cell from{before.size().rows, column};
        for (Cell to = from.above(); to.row >= 0; to = to.above()) {
            if (after[to] == Orb::Empty)
                continue;
            from = from.above();
            while (from.row >= 0 && before[from] == Orb::Empty)
                from = from.above();
            if (from != to)
                scene.moves.push_back({from, to});
        }
    }
    return scene;
}

std::vector<Scene> scenesOfTurn(const Run &run)
{
    const bool isChain = run.game().speaksOfChains;
    std::vector<Scene> scenes;
    Board shown = run.segments().front().checkpoint.sheet.board();
    int combos = 0;
    for (const Segment &segment : run.segments()) {
        const Board after = run.sheetAfter(segment).board();
        // Somebody's whole cascade is played again wave by wave, unless it went wrong.
        if (after == shown || (segment.phase == &ComboDelete && &segment != &run.segments().back()))
            continue;
        if (segment.phase->role == Role::Clear) {
            std::map<int, std::vector<Cell>> byCombo;
            for (const Cell cell : readingOrder(shown.size())) {
                if (after[cell] == Orb::Empty && shown[cell] != Orb::Empty)
                    byCombo[isChain ? 0 : segment.checkpoint.sheet[{&CountLayer, cell}]].push_back(
                        cell);
            }
            for (const auto &[number, cells] : byCombo) {
                const Board before = shown;
                for (const Cell cell : cells)
                    shown[cell] = Orb::Empty;
                const QString caption = isChain ? Tr::tr("Chain %1") : Tr::tr("Combo %1");
                scenes.push_back({before, shown, cells, {}, caption.arg(++combos)});
            }
        } else if (segment.phase->role == Role::Refill && !scenes.empty()
                   && !scenes.back().moves.empty()) {
            scenes.back() = fallBetween(scenes.back().before, after); // All fall together.
        } else if (segment.phase->role != Role::Move) {
            scenes.push_back(fallBetween(shown, after));
        }
        shown = after;
    }
    return scenes;
}

} // namespace combosheet
