<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stallscope.Stallscope</id>
  <name>Stallscope</name>
  <summary>Find out why a GPU kernel is slow, and what to change</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Stallscope opens profiles by NVIDIA Nsight Compute and AMD rocprof-compute on a machine with no
      GPU or vendor tool. It shows what limits a kernel, on which source line, and which change is
      most worth making.
    </p>
  </description>
  <launchable type="desktop-id">org.stallscope.Stallscope.desktop</launchable>
  <provides>
    <binary>stallscope</binary>
    <mediatype>application/x-ncu-rep</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
