# Installation, and two Debian packages: the command line, which needs no Qt, and the window.
set(STALLSCOPE_PACKAGER "Stallscope project <stallscope@example.org>" CACHE STRING
    "The Maintainer field of the Debian packages; set it to whoever distributes them")

function(install_compressed source name destination component)
  set(compressed "${CMAKE_CURRENT_BINARY_DIR}/${component}/${name}.gz")
  configure_file("${source}" "${component}/${name}" @ONLY NO_SOURCE_PERMISSIONS)
  execute_process(COMMAND gzip -9nf "${CMAKE_CURRENT_BINARY_DIR}/${component}/${name}" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${compressed}" DESTINATION "${destination}" COMPONENT ${component})
endfunction()

function(install_program program component)
  # Each package has a private copy of the compiler's runtime, so neither depends on the other.
  set_target_properties(${program} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/${program}")
  install(TARGETS ${program} COMPONENT ${component})
  foreach(library IN LISTS STALLSCOPE_RUNTIME_LIBRARIES)
    set(stripped "${CMAKE_CURRENT_BINARY_DIR}/${library}")
    execute_process(COMMAND "${CMAKE_STRIP}" -o "${stripped}" "${STALLSCOPE_RUNTIME_${library}}"
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${stripped}" DESTINATION "lib/${program}" COMPONENT ${component})
  endforeach()
  set(share "${CMAKE_INSTALL_DATADIR}")
  install_compressed(linux/${program}.1 ${program}.1 "${CMAKE_INSTALL_MANDIR}/man1" ${component})
  install_compressed(linux/changelog changelog "${share}/doc/${program}" ${component})
  install(FILES linux/copyright DESTINATION "${share}/doc/${program}" COMPONENT ${component})
  install(FILES linux/completion.bash RENAME ${program}
          DESTINATION "${share}/bash-completion/completions" COMPONENT ${component})
endfunction()

install_program(stallscope-cli cli)
if(STALLSCOPE_GUI)
  install_program(stallscope gui)
  set(share "${CMAKE_INSTALL_DATADIR}")
  install(FILES linux/org.stallscope.Stallscope.desktop DESTINATION "${share}/applications" COMPONENT gui)
  install(FILES linux/org.stallscope.Stallscope.metainfo.xml DESTINATION "${share}/metainfo" COMPONENT gui)
  install(FILES linux/mime.xml RENAME stallscope.xml DESTINATION "${share}/mime/packages" COMPONENT gui)
  install(FILES ../resources/icons/stallscope.svg DESTINATION "${share}/icons/hicolor/scalable/apps" COMPONENT gui)
  install(DIRECTORY ../docs/ DESTINATION "${share}/doc/stallscope/manual" COMPONENT gui PATTERN "*.sh" EXCLUDE)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${STALLSCOPE_PACKAGER}")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer for GPU kernel profiles")
set(CPACK_DEBIAN_CLI_PACKAGE_NAME stallscope-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION "Tells why a GPU kernel is slow and what to change, from profiles by NVIDIA
Nsight Compute or AMD rocprof-compute. This is the command line, for
cluster nodes and CI.")
set(CPACK_DEBIAN_GUI_PACKAGE_NAME stallscope)
set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS "stallscope-cli, qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_GUI_DESCRIPTION "Tells why a GPU kernel is slow, on which source line, and what to change,
from profiles by NVIDIA Nsight Compute or AMD rocprof-compute. It needs no
GPU and no vendor tool. This is the desktop application.")
include(CPack)
