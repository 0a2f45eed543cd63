file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ui STATIC ${sources})
build_in_parts(ui SOURCES ${sources} TOGETHER "lawn|maze|championship|battle" "common|shell|classroom")
# moc needs nothing of core, so this need not wait for it.
set_target_properties(ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(ui PUBLIC core Qt6::Widgets Qt6::Svg Qt6::Concurrent Qt6::Network)
# For two parts, it would cost more than it saves.
if(NOT PLAYBENCH_UNITY)
    target_precompile_headers(ui PRIVATE <QtWidgets> <any> <boost/rational.hpp>)
endif()
target_compile_options(ui PRIVATE ${optimise_widgets})
# It counts up to 16 million cells after an edit or a zoom, in loops that -O2 does not vectorise.
set_source_files_properties(maze/stage/shrunk_board.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE art CONFIGURE_DEPENDS ${resources}/*.svg ${resources}/*.qss)
qt_add_resources(ui ui_art PREFIX / BASE ${resources} FILES ${art})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md )
qt_add_resources(ui ui_manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
