file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(core STATIC ${sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(core SYSTEM PUBLIC ${BOOST_HEADERS})
target_compile_definitions(core PUBLIC PLAYBENCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(core PUBLIC Qt6::Core)
target_precompile_headers(core PRIVATE <QCborMap> <QCborArray> <QHash> <QJsonObject> <QMap> <QRegularExpression>
                          <QSet> <algorithm> <any> <boost/rational.hpp> <functional> <memory> <variant>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/examples/*.playbench ${resources}/data/*.csv)
qt_add_resources(core core_data PREFIX / BASE ${resources} FILES ${data})
qt_add_translations(core TS_FILES ${resources}/translations/playbench_es.ts LRELEASE_OPTIONS -silent)
