#pragma once

#include <QString>
#include <QWidget>
#include <functional>
#include <string>
#include "core/presentation/page/data_table.h"

namespace stallscope {

/// A window that writes files for its views, which do no file I/O themselves.
class SaveTarget {
 public:
  virtual ~SaveTarget() = default;
  /// `name` is a suggestion, and its suffix the file type. `content` is called before this returns.
  virtual void saveAs(const QString& name, const std::function<std::string()>& content) = 0;
  /// Saves `table` as CSV.
  virtual void saveTableAs(const QString& name, const DataTable& table) = 0;
};

inline void requestSave(const QWidget& view, const QString& name,
                        const std::function<std::string()>& content) {
  if (auto* target = dynamic_cast<SaveTarget*>(view.window())) target->saveAs(name, content);
}

inline void requestSave(const QWidget& view, const QString& name, const DataTable& table) {
  if (auto* target = dynamic_cast<SaveTarget*>(view.window())) target->saveTableAs(name, table);
}

}  // namespace stallscope
