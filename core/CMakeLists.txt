find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(elf REQUIRED IMPORTED_TARGET libelf)
pkg_check_modules(dw REQUIRED IMPORTED_TARGET libdw)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(git2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(rapidjson REQUIRED IMPORTED_TARGET RapidJSON)

# One library for each layer. A layer links only those below it.
function(stallscope_layer name)
  stallscope_sources(sources ${name})
  add_library(stallscope_${name} STATIC ${sources})
  target_include_directories(stallscope_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(stallscope_${name} PUBLIC ${ARGN})
  set_target_properties(stallscope_${name} PROPERTIES LINKER_LANGUAGE CXX)
  stallscope_precompile(stallscope_${name} <fmt/format.h>)
  if(STALLSCOPE_FUZZ)
    target_compile_options(stallscope_${name} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

stallscope_layer(base fmt::fmt Threads::Threads)
stallscope_layer(model stallscope_base)
stallscope_layer(expr stallscope_model)
stallscope_layer(config stallscope_expr yaml-cpp)
stallscope_layer(binary stallscope_config PkgConfig::elf PkgConfig::dw)
stallscope_layer(vendor stallscope_config)
stallscope_layer(read stallscope_binary stallscope_vendor PkgConfig::zstd ZLIB::ZLIB
                 PkgConfig::sqlite PkgConfig::rapidjson)
stallscope_layer(program stallscope_binary)
stallscope_layer(source stallscope_program PkgConfig::git2)
stallscope_layer(profile stallscope_source)
stallscope_layer(metrics stallscope_profile stallscope_vendor)
stallscope_layer(performance_model stallscope_metrics)
stallscope_layer(advice stallscope_performance_model stallscope_source PkgConfig::re2)
stallscope_layer(analysis stallscope_advice PkgConfig::re2)
stallscope_layer(history stallscope_analysis PkgConfig::git2 PkgConfig::sqlite PkgConfig::zstd)
stallscope_layer(lint stallscope_analysis)
stallscope_layer(presentation stallscope_analysis)
stallscope_layer(documents stallscope_presentation)
stallscope_layer(export stallscope_presentation stallscope_lint)
target_compile_definitions(stallscope_export PRIVATE STALLSCOPE_VERSION="${PROJECT_VERSION}")

if(STALLSCOPE_SANITIZE MATCHES "undefined")
  # RapidJSON 1.1 adds to a null pointer to see whether its empty stack has room.
  set_source_files_properties(read/text/json.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
endif()

add_library(stallscope_core INTERFACE)
target_link_libraries(stallscope_core INTERFACE stallscope_documents stallscope_export stallscope_history
                      stallscope_read)

# The built-in YAML is parsed here, once. The tool has its own few sources, since it must run
# whatever the libraries are instrumented with.
add_executable(pack_yaml embedded/pack_yaml.cpp base/i18n.cpp config/yaml/packed_yaml.cpp
               config/yaml/yaml_node.cpp config/yaml/yaml_parser.cpp expr/expression.cpp
               expr/parser.cpp model/metric_name.cpp)
target_include_directories(pack_yaml PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(pack_yaml PRIVATE fmt::fmt yaml-cpp Threads::Threads)
set_target_properties(pack_yaml PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS ""
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
file(GLOB_RECURSE yaml_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*.yaml")
add_custom_command(
  OUTPUT builtin_yaml.cpp
  COMMAND pack_yaml builtin_yaml.cpp "${PROJECT_SOURCE_DIR}/resources" ${yaml_files}
  DEPENDS pack_yaml ${yaml_files}
  VERBATIM)
target_sources(stallscope_config PRIVATE builtin_yaml.cpp)
set_source_files_properties(builtin_yaml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
