find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets LinguistTools)

stallscope_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(stallscope_gui STATIC ${sources})
set_target_properties(stallscope_gui PROPERTIES AUTOMOC ON)
target_link_libraries(stallscope_gui PUBLIC stallscope_widgets stallscope_core Qt6::Concurrent)
target_compile_definitions(stallscope_gui PUBLIC STALLSCOPE_VERSION="${PROJECT_VERSION}")
stallscope_precompile(stallscope_gui <QtWidgets>)
if(STALLSCOPE_SANITIZE STREQUAL "thread")
  # Qt Concurrent's templates are guarded by locks inside Qt, which ThreadSanitizer cannot see.
  set_source_files_properties(work/worker_pool.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                              SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
endif()

file(GLOB_RECURSE demo CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/demo/*")
if(demo)
  qt_add_resources(stallscope_gui demo PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${demo})
endif()

file(GLOB catalogs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
set(compiled_catalogs)
foreach(catalog IN LISTS catalogs)
  get_filename_component(name "${catalog}" NAME_WE)
  set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
  add_custom_command(OUTPUT "${compiled}" COMMAND Qt6::lrelease -silent "${catalog}" -qm "${compiled}"
                     DEPENDS "${catalog}" VERBATIM)
  list(APPEND compiled_catalogs "${compiled}")
endforeach()
if(compiled_catalogs)
  qt_add_resources(stallscope_gui translations PREFIX /translations
                   BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled_catalogs})
endif()

add_executable(stallscope main.cpp)
target_link_libraries(stallscope PRIVATE stallscope_gui)
