# Compiler settings and helpers that every target shares.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Module scanning excludes every source from the unity build.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

# Designated initializers that leave members at their defaults are intended.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${STALLSCOPE_WERROR})
if(STALLSCOPE_SANITIZE)
  add_compile_options(-fsanitize=${STALLSCOPE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${STALLSCOPE_SANITIZE})
endif()

# Sets `variable` to the sources and headers below the given folders.
function(stallscope_sources variable)
  set(found)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    list(APPEND found ${files})
  endforeach()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Precompiles the standard headers and the given ones. A unity build has no use for that.
function(stallscope_precompile target)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <filesystem>
      <functional> <map> <memory> <mutex> <optional> <span> <stop_token> <string> <thread>
      <unordered_map> <vector> ${ARGN})
  endif()
endfunction()
