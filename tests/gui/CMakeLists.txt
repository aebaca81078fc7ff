find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

stallscope_sources(sources .)
add_executable(gui_tests ${sources})
target_link_libraries(gui_tests PRIVATE stallscope_gui stallscope_test_support Qt6::Test)
add_dependencies(gui_tests stallscope)
stallscope_precompile(gui_tests <QtWidgets> <gmock/gmock.h>)
add_test(NAME translations COMMAND "${PROJECT_SOURCE_DIR}/tests/scripts/translations_test.sh"
         "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_test(NAME gui_tests COMMAND gui_tests --gtest_brief=1)
stallscope_forbid_skips(gui_tests)
