# The engine needs nothing but C++20. Its files reuse names such as Visit, so no unity build.
add_library(combosheet_engine STATIC
    engine/algorithm.cpp
    engine/board_edits.cpp
    engine/comparison.cpp
    engine/cursor.cpp
    engine/engine.cpp
    engine/mistake.cpp
    engine/narration.cpp
    engine/result.cpp
    engine/run.cpp
    engine/score_report.cpp
    engine/scoring.cpp
    engine/wave_loop.cpp
    grouping/field.cpp
    grouping/grouping.cpp
    grouping/queue.cpp
    grouping/robot.cpp
    grouping/sweep.cpp
    grouping/two_pass.cpp
    grouping/union_find.cpp
    model/address.cpp
    model/board.cpp
    model/choice.cpp
    model/game.cpp
    model/grid.cpp
    model/letters.cpp
    model/rules.cpp
    model/setup.cpp
    model/text.cpp
    phases/color_first.cpp
    phases/color_reset.cpp
    phases/combo_height.cpp
    phases/combo_wide.cpp
    phases/compare.cpp
    phases/count.cpp
    phases/count_delete.cpp
    phases/drop_combo.cpp
    phases/group.cpp
    phases/move_orb.cpp
    phases/run_scan.cpp
    phases/state.cpp
    trace/sheet.cpp
    trace/step.cpp
    trace/tracer.cpp
)
set_target_properties(combosheet_engine PROPERTIES UNITY_BUILD OFF)

add_subdirectory(lab)
add_subdirectory(formats)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/check/CMakeLists.txt)
    add_subdirectory(check)
endif()
