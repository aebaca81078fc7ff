find_package(CLI11 REQUIRED)

stallscope_sources(sources .)
add_executable(stallscope-cli ${sources})
target_link_libraries(stallscope-cli PRIVATE stallscope_core CLI11::CLI11)
target_compile_definitions(stallscope-cli PRIVATE STALLSCOPE_VERSION="${PROJECT_VERSION}")
stallscope_precompile(stallscope-cli <fmt/format.h>)
