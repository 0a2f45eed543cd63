find_package(Qt6 REQUIRED COMPONENTS Test)

# One executable a layer, since linking is slow. Each NAME_test.cpp holds one suite, which ctest runs by itself.
function(add_suites target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
    add_executable(${target} ${sources} ${support})
    build_in_parts(${target} SOURCES ${sources} ${support})
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    target_link_libraries(${target} PRIVATE core Qt6::Test ZLIB::ZLIB)
    target_compile_definitions(${target} PRIVATE PLAYBENCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Test code is long and runs once, so it is not worth optimising.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        # Qt Test's own limit of five minutes would come before ctest's.
        set_tests_properties(${suite} PROPERTIES LABELS ${target} ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
    endforeach()
endfunction()

add_suites(core_tests core)
target_precompile_headers(core_tests PRIVATE <QtCore> <QTest> <any> <boost/rational.hpp>)
add_dependencies(core_tests playbench-cli)

add_suites(ui_tests ui)
target_link_libraries(ui_tests PRIVATE ui)
target_precompile_headers(ui_tests PRIVATE <QtWidgets> <QTest> <any> <boost/rational.hpp>)
add_dependencies(ui_tests playbench)
# It spends its time in other people's interpreters, which no sanitizer of ours sees into.
set_property(TEST check_test APPEND PROPERTY LABELS interpreters)
# The longest go first, so that no core waits for them at the end.
set_tests_properties(check_test random_click_test battle_search_test PROPERTIES COST 100)
