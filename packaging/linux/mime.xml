<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ncu-rep">
    <comment>Nsight Compute report</comment>
    <comment xml:lang="de">Nsight-Compute-Bericht</comment>
    <comment xml:lang="zh_CN">Nsight Compute 报告</comment>
    <icon name="stallscope"/>
    <magic priority="50">
      <match type="string" offset="0" value="NVR\0"/>
    </magic>
    <glob pattern="*.ncu-rep"/>
    <glob pattern="*.ncu-repz"/>
    <glob pattern="*.nsight-cuprof-report"/>
  </mime-type>
</mime-info>
