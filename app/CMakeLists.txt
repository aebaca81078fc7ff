add_subdirectory(cli)
if(STALLSCOPE_GUI)
  add_subdirectory(gui)
endif()
