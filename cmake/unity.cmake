# Compiles each folder's sources as one file, which is several times quicker to build and to lint: most of a
# file's cost is in the Qt headers that all of them share. So a name in an anonymous namespace must be unique
# within its folder. -DPLAYBENCH_UNITY=OFF builds file by file.
function(build_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PLAYBENCH_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(REPLACE / _ group ${folder})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
