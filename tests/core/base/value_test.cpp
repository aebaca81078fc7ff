#include "core/base/value.h"

#include <gtest/gtest.h>

#include "core/base/format.h"

namespace stallscope {

TEST(Value, ZeroDivisorIsUndefined) {
  EXPECT_TRUE((Value(1) / 0.0).isUndefined());
  EXPECT_TRUE((Value(0.0) / 0.0).isUndefined());
}

TEST(Value, MissingValuePropagatesThroughArithmetic) {
  EXPECT_TRUE((Value() * 0.0).isNotCollected());
  EXPECT_TRUE((Value(1) / Value::makeUndefined()).isUndefined());
  EXPECT_TRUE((Value::makeUndefined() + Value()).isNotCollected());
}

TEST(Value, ComparisonWithAbsenceIsFalse) {
  EXPECT_FALSE(Value::makeUndefined() > 1);
  EXPECT_FALSE(Value() < 1);
}

TEST(Format, NeverShowsAbsenceAsANumber) {
  EXPECT_EQ(formatValue(Value(), "%"), "not collected");
  EXPECT_EQ(formatNumber(Value::makeUndefined()), "undefined");
}

TEST(Format, ScalesAndGroups) {
  EXPECT_EQ(formatDuration(13317280), "13.3 ms");
  EXPECT_EQ(formatDuration(999.7), "1 µs");
  EXPECT_EQ(formatNumber(-65007813.333), "-65,007,813.33");
  EXPECT_EQ(formatValue(2.5e9, "bytes/s"), "2.5 GB/s");
}

}  // namespace stallscope
