#pragma once

#include <QColor>
#include <QVariant>
#include <memory>

#include "core/profile/listing/listing_navigation.h"

namespace stallscope {

/// What the panes of the Code tab show. Neither pointer is ever null.
struct CodeViewData {
  std::shared_ptr<const CodeListing> listing = std::make_shared<const CodeListing>();
  std::shared_ptr<const CodeHeat> heat = std::make_shared<const CodeHeat>();
};

/// The data of a cell for a BarDelegate that shows a share. Its bar is full at `maxPercent`.
QVariant getPercentCellData(int role, double percent, double maxPercent, const QColor& color);

QString toOffsetText(std::uint64_t offset);
/// Rounds to one decimal; integers and values from 100 have none.
QString toRoundedNumberText(Value value);

}  // namespace stallscope
