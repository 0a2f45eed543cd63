include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core Concurrent)
find_dependency(ZLIB)
find_dependency(EXPAT)
find_path(BOOST_HEADERS boost/rational.hpp REQUIRED)

include(${CMAKE_CURRENT_LIST_DIR}/PlaybenchTargets.cmake)
set_property(TARGET Playbench::Core APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${BOOST_HEADERS})
