#pragma once

#include <QSize>
#include <QString>
#include <QStringList>
#include <optional>

namespace stallscope {

/// The parsed command-line options.
struct StartOptions {
  QStringList files;
  QString view;
  std::optional<std::size_t> launch;
  QString baseline;
  QStringList configPaths;
  QStringList sourceRoots;
  QString language;
  QString theme;
  QSize size;
  bool demo = false;
  bool series = false;
  QString screenshot;
  QString settingsPath;   ///< If empty, use the defaults and persist nothing.
  QString historyPath;    ///< Used only together with `settingsPath`.
  QString helpOrVersion;  ///< If set, print it and exit.
};

/// Throws std::runtime_error for bad usage.
StartOptions parseStartOptions(const QStringList& arguments);

}  // namespace stallscope
