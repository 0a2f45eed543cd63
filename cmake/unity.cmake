# Compiles a target in a few large parts, which is several times quicker to build and to lint: most of a file's cost
# is in the Qt templates that all of them share. So a name in an anonymous namespace must be unique within its part.
# -DPLAYBENCH_UNITY=OFF builds file by file, which suits editing.
#
# build_in_parts(TARGET SOURCES files... [TOGETHER regex...] [INNER_LOOPS regex])
# Each folder, such as core/maze, is a part, but those that one of TOGETHER matches share one. The subfolders that
# INNER_LOOPS matches make parts of their own, and a release optimises only those fully.
function(build_in_parts target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" INNER_LOOPS "SOURCES;TOGETHER")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PLAYBENCH_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        # Each game's tests use its namespace, so they cannot share a part.
        string(REGEX MATCH "^(tests/)?[^/]+(/[^/]+)?" part ${folder})
        foreach(folders IN LISTS arg_TOGETHER)
            if(part MATCHES "/(${folders})$")
                set(part ${folders})
            endif()
        endforeach()
        string(MAKE_C_IDENTIFIER ${part} part)
        if(arg_INNER_LOOPS AND folder MATCHES "${arg_INNER_LOOPS}")
            string(APPEND part _inner)
        elseif(arg_INNER_LOOPS)
            # A source with options of its own would be left out of its part, so the part's file takes them.
            set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${part}_cxx.cxx
                                        PROPERTIES COMPILE_OPTIONS "${optimise_the_rest}")
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${part})
    endforeach()
endfunction()

# Optimising is most of a build's time, so a release does it where it pays. Qt does the widgets' work.
if(MSVC OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
    # The build type's own options apply.
elseif(PLAYBENCH_SANITIZE)
    set(optimise_the_rest -O0)
    set(optimise_widgets -O0)
else()
    set(optimise_the_rest -O1)
    set(optimise_widgets -Og)
endif()
