find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE ui benchmark::benchmark ZLIB::ZLIB)

add_executable(fit_evaluation ${PROJECT_SOURCE_DIR}/resources/data/fit_evaluation.cpp)
target_link_libraries(fit_evaluation PRIVATE core)
