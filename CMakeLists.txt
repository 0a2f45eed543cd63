cmake_minimum_required(VERSION 3.22)
project(Playbench VERSION 2.0.0 LANGUAGES CXX)

option(PLAYBENCH_WERROR "Treat compiler warnings as errors" OFF)
option(PLAYBENCH_UNITY "Compile in a few large parts" ON)
option(PLAYBENCH_TESTS "Build the tests" OFF)
option(PLAYBENCH_BENCHMARKS "Build the benchmarks" OFF)
option(PLAYBENCH_SANITIZE "Build with ASan and UBSan" OFF)
option(PLAYBENCH_FUZZER "Build the libFuzzer targets, with clang" OFF)
option(PLAYBENCH_FUZZ "The same, with the coverage that guides them compiled into everything" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg Concurrent Network LinguistTools)
find_path(BOOST_HEADERS boost/rational.hpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(EXPAT REQUIRED)
# Debian's CMake package for libzip fails without its command-line tools.
find_path(LIBZIP_HEADERS zip.h REQUIRED)
find_library(LIBZIP zip REQUIRED)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The looser checks let ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${PLAYBENCH_WERROR}>:/WX>)
else()
    # Records are often initialised in part, leaving the other members at their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                        $<$<BOOL:${PLAYBENCH_WERROR}>:-Werror>)
    # g++ takes the sources of a unity build for headers, where an anonymous namespace would be a mistake.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # From 13 it warns of any reference that a function returns, if the function was given a temporary.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        add_compile_options(-Wno-dangling-reference)
    endif()
endif()

if(PLAYBENCH_SANITIZE)
    string(REPLACE "-O2" "-O1 -g1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Sanitizers cannot see inside a container's own storage, so the containers check their bounds too.
    add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS PLAYBENCH_SANITIZED)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        $<$<BOOL:${PLAYBENCH_FUZZ}>:-fsanitize=fuzzer-no-link>)
    add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/unity.cmake)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(installer)
if(PLAYBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(PLAYBENCH_FUZZER OR PLAYBENCH_FUZZ)
    add_executable(fuzz_inputs tests/fuzz/fuzz_inputs.cpp)
    # libFuzzer will not start with no coverage at all, so this one file always has it.
    target_compile_options(fuzz_inputs PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fsanitize=fuzzer-no-link>)
    target_link_libraries(fuzz_inputs PRIVATE core ZLIB::ZLIB -fsanitize=fuzzer)
endif()
if(PLAYBENCH_BENCHMARKS)
    add_subdirectory(tests/benchmarks)
endif()
