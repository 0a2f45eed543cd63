# Somebody else's project, built against an installed Playbench.
cmake_minimum_required(VERSION 3.22)
project(Outside LANGUAGES CXX)

find_package(Playbench 1.0 REQUIRED)
add_executable(outside main.cpp headers.cpp)
target_link_libraries(outside PRIVATE Playbench::Core)
