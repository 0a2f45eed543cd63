add_executable(playbench-cli cli_main.cpp cli_classroom.cpp cli_output.cpp)
set_target_properties(playbench-cli PROPERTIES UNITY_BUILD ${PLAYBENCH_UNITY})
target_link_libraries(playbench-cli PRIVATE core)
target_compile_options(playbench-cli PRIVATE ${optimise_widgets})

add_executable(playbench WIN32 main.cpp)
target_link_libraries(playbench PRIVATE ui)
target_compile_options(playbench PRIVATE ${optimise_widgets})
