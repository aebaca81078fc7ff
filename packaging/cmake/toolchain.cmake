# Checks the compiler, and finds the C++ runtime that installed programs must carry.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(minimum_version 16)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  set(minimum_version 22)
endif()
if(NOT minimum_version OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_version)
  message(FATAL_ERROR
    "Stallscope needs GCC 16 or newer (Clang 22 for the sanitizer builds), but ${CMAKE_CXX_COMPILER} "
    "is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Delete ${PROJECT_BINARY_DIR}, and "
    "configure again with CXX set to a newer compiler.")
endif()

# Debian 12's libstdc++ and libgcc_s are older than GCC 16's.
foreach(library libstdc++.so.6 libgcc_s.so.1)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}
                  OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  file(REAL_PATH "${path}" STALLSCOPE_RUNTIME_${library})
  cmake_path(GET STALLSCOPE_RUNTIME_${library} PARENT_PATH directory)
  list(APPEND CMAKE_BUILD_RPATH "${directory}")
  list(APPEND STALLSCOPE_RUNTIME_LIBRARIES ${library})
endforeach()
