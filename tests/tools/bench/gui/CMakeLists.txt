find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(stallscope-gui-bench main.cpp)
target_link_libraries(stallscope-gui-bench PRIVATE stallscope_gui)
