file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(core STATIC ${sources})
build_in_parts(core SOURCES ${sources} TOGETHER "lawn|maze|battle" "common|files|classroom|puzzle|scenario"
               INNER_LOOPS "/(common|files|rules|search)")
add_library(Playbench::Core ALIAS core)
set_target_properties(core PROPERTIES EXPORT_NAME Core)
target_compile_features(core PUBLIC cxx_std_20)
# Qt asks for position-independent code, in which g++ would otherwise inline no function that a header declares.
target_compile_options(core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_include_directories(core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(core SYSTEM PUBLIC $<BUILD_INTERFACE:${BOOST_HEADERS}>)
target_compile_definitions(core PUBLIC PLAYBENCH_VERSION="${PROJECT_VERSION}")
target_include_directories(core SYSTEM PRIVATE ${LIBZIP_HEADERS})
target_link_libraries(core PUBLIC Qt6::Core PRIVATE Qt6::Concurrent ZLIB::ZLIB EXPAT::EXPAT ${LIBZIP})
# The parts that are optimised less could not use it under the sanitizers, or from g++ 13 on.
if(NOT PLAYBENCH_SANITIZE AND NOT (CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13))
    target_precompile_headers(core PRIVATE <QCborMap> <QCborArray> <QHash> <QJsonObject> <QMap> <QRegularExpression>
                              <QSet> <algorithm> <any> <boost/rational.hpp> <functional> <memory> <variant>)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/examples/*.playbench ${resources}/data/*.csv
     ${resources}/data/*.png ${resources}/classroom/check_*)
qt_add_resources(core core_data PREFIX / BASE ${resources} FILES ${data} OUTPUT_TARGETS data_targets)
# Not qt_add_translations: from Qt 6.7 it takes other arguments than in 6.4.
qt_add_translation(translations ${resources}/translations/playbench_es.ts OPTIONS -silent)
qt_add_resources(core core_translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations}
                 OUTPUT_TARGETS translation_targets)
set(resource_targets ${data_targets} ${translation_targets})
include(package.cmake)
