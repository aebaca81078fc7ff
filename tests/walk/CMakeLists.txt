find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

stallscope_sources(sources .)
add_executable(stallscope-walk ${sources})
target_link_libraries(stallscope-walk PRIVATE stallscope_gui Qt6::Test)
stallscope_precompile(stallscope-walk <QtWidgets>)
foreach(language IN ITEMS en de zh_CN)
  add_test(NAME walk_${language} COMMAND stallscope-walk --demo --language ${language})
endforeach()
