#include <gtest/gtest.h>

#include <QApplication>

#include "tests/support/test_files.h"

int main(int argc, char** argv) {
  const stallscope::TemporaryDirectory home;  // Isolates tests from the user's YAML and history.
  qputenv("XDG_DATA_HOME", home.getPath().c_str());
  qputenv("XDG_CONFIG_HOME", home.getPath().c_str());
  qputenv("LANGUAGE", "en");
  qputenv("QT_QPA_PLATFORM", "offscreen");
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  QApplication::setQuitOnLastWindowClosed(false);
  return RUN_ALL_TESTS();
}
