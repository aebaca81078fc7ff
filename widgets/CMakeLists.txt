find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Charts PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)

stallscope_sources(sources .)
add_library(stallscope_widgets STATIC ${sources})
set_target_properties(stallscope_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(stallscope_widgets PUBLIC stallscope_presentation Qt6::Widgets Qt6::Svg Qt6::Charts
                      QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(stallscope_widgets PUBLIC QCUSTOMPLOT_USE_LIBRARY)
stallscope_precompile(stallscope_widgets <QtWidgets>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(stallscope_widgets look PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES ${icons} "${PROJECT_SOURCE_DIR}/resources/style/window.qss")
