#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QResizeEvent>
#include <QTableView>
#include <QTableWidget>
#include <QToolButton>
#include <QWidget>
#include <optional>
#include <string>
#include <vector>

#include "core/profile/lines/source_lines.h"
#include "core/profile/listing/listing_navigation.h"
#include "core/source/source_lookup.h"
#include "widgets/common/controls.h"
#include "widgets/source/source_model.h"
#include "widgets/source/source_table.h"

namespace stallscope {

/// A kernel's source with its samples, and the hottest lines beside it.
class SourceView : public QWidget {
  Q_OBJECT

 public:
  SourceView();

  /// `source` must stay valid until the next call. Shows the hottest line.
  void setSource(const SourceLines* source, bool rolledUp);
  /// The response to textRequested().
  void setText(const std::string& file, const SourceText& text);
  /// Shows the hottest instruction of each line of `file`, whose text was not found.
  void setInstructions(const std::string& file, const CodeListing& listing, const CodeHeat& heat);
  void setReason(const std::string& reason);
  /// Scrolls to a line and selects it. Emits no signal.
  void showLine(const CodeLocation& location);
  /// Scrolls to the line that causes most samples of a reason, and shows that reason's bars.
  void showHottestLine(const std::string& reason);
  /// The current line; its file is empty if there is none.
  CodeLocation getCurrentLine() const;

 signals:
  void lineSelected(const stallscope::LineSamples& line);
  void textRequested(const stallscope::SourceFile& file);
  void editRequested();
  void sourceDirectoryRequested();
  void rollUpToggled(bool rolledUp);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void showFile(const std::string& file);
  void fitColumns();
  void fillHottestLines();
  const LineSamples& getHotLine(int row) const {
    return source_->lines[source_->hottestLineIndexes[row]];
  }
  void centerCurrentLine();

  const SourceLines* source_ = nullptr;
  std::optional<std::string> file_;
  SourceModel* model_;
  SourceTable* code_;
  QTableWidget* hottest_;
  QComboBox* files_;
  ElidedLabel* reason_;
  QCheckBox* rollUp_;
  QToolButton* edit_;
  QLabel* hint_;
  QToolButton* locate_;
  bool ignoreSignals_ = false;
};

}  // namespace stallscope
