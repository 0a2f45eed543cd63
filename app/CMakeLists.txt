add_executable(playbench-cli cli_main.cpp cli_classroom.cpp cli_output.cpp)
target_link_libraries(playbench-cli PRIVATE core)

add_executable(playbench WIN32 main.cpp)
target_link_libraries(playbench PRIVATE ui)
