cmake_minimum_required(VERSION 4.4)
project(Stallscope VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Find out why a GPU kernel is slow, on which line, and what to change")

option(STALLSCOPE_GUI "Build the window (needs Qt 6)" ON)
option(STALLSCOPE_TESTS "Build the tests" ON)
option(STALLSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(STALLSCOPE_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(STALLSCOPE_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(GNUInstallDirs)
include(packaging/cmake/toolchain.cmake)
include(packaging/cmake/targets.cmake)

add_subdirectory(core)
if(STALLSCOPE_GUI)
  add_subdirectory(widgets)
endif()
add_subdirectory(app)
add_subdirectory(packaging)
if(STALLSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
