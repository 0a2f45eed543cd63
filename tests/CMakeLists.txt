find_package(Qt6 REQUIRED COMPONENTS Test)

# One executable a layer, since linking is slow. Each NAME_test.cpp holds one suite, which ctest runs by itself.
function(add_suites target)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_executable(${target} ${sources} support/suites.cpp support/scenarios.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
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

add_suites(core_tests core cli)
target_precompile_headers(core_tests PRIVATE <QtCore> <QTest> <any> <boost/rational.hpp>)
add_dependencies(core_tests playbench-cli)

add_suites(ui_tests ui)
target_link_libraries(ui_tests PRIVATE ui)
target_precompile_headers(ui_tests PRIVATE <QtWidgets> <QTest> <any> <boost/rational.hpp>)
add_dependencies(ui_tests playbench)
# These wait on other processes, or click at random for a long time.
set_property(TEST check_test nothing_lost_test random_click_test APPEND PROPERTY LABELS slow)

# Only so that the linter knows how to read it: tests/outside/run builds it against the installed package.
add_library(outside OBJECT EXCLUDE_FROM_ALL outside/main.cpp outside/headers.cpp)
target_link_libraries(outside PRIVATE Playbench::Core)
