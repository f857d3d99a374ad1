#include "ui/panels/grid/grid_overlay.h"

#include <utility>

namespace combosheet {

int Scene::milliseconds() const
{
    int longestFall = 0;
    for (const OrbMove &move : moves)
        longestFall = std::max(longestFall, move.to.row - move.from.row);
    return moves.empty() ? 280 : 160 + 50 * std::min(longestFall, 6);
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

} // namespace combosheet
