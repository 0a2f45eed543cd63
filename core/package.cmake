# The `development` component: the library, its public headers, and a CMake package with Playbench::Core.
# It is only installed when asked for by name, which keeps it out of the app's package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# What a release offers here keeps working, so list a header only when an outside program would want it.
set(public_headers
    battle/damage.h battle/dex.h battle/engine.h battle/events.h battle/exercise.h battle/explanation.h
    battle/forecast.h battle/game.h battle/odds.h battle/pokemon.h battle/policy.h battle/replay.h
    battle/scenario.h battle/scenario_file.h battle/showdown.h battle/state.h battle/tables.h battle/types.h
    championship/checks.h championship/edits.h championship/exercise.h championship/game.h
    championship/import/finishing_order.h championship/import/import.h championship/outlook.h
    championship/points_system.h championship/scenario.h championship/scenario_file.h
    championship/session_score.h championship/standings.h championship/tables.h
    common/cell.h common/csv.h common/data_file.h common/files.h common/fraction.h common/json_reader.h
    common/json_writer.h common/kind.h common/language.h common/names.h common/numbers.h common/random.h
    common/result.h common/settings.h common/sheet.h common/table.h common/text.h
    lawn/catalogue.h lawn/combat.h lawn/defence.h lawn/edits.h lawn/exercise.h lawn/game.h lawn/import.h
    lawn/presets.h lawn/query.h lawn/rules.h lawn/scenario.h lawn/scenario_file.h lawn/shop.h lawn/tables.h
    maze/blasts.h maze/edits.h maze/exercise.h maze/game.h maze/generators.h maze/grid.h maze/import.h
    maze/matrix.h maze/playtest.h maze/reach.h maze/routes.h maze/scenario.h maze/scenario_file.h
    maze/solution.h maze/tables.h
    scenario/envelope.h scenario/kinds.h scenario/load.h)

set(development COMPONENT development EXCLUDE_FROM_ALL)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Playbench)
foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/playbench/core/${folder} ${development})
endforeach()

# The examples, data and translations are object files that the user's program must link.
install(TARGETS core ${resource_targets} EXPORT PlaybenchTargets
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/playbench ${development}
        OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/playbench ${development}
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/playbench)
install(EXPORT PlaybenchTargets NAMESPACE Playbench:: DESTINATION ${package_folder} ${development})
write_basic_package_version_file(PlaybenchConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES PlaybenchConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/PlaybenchConfigVersion.cmake
        DESTINATION ${package_folder} ${development})
