#include "core/read/io/messages.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/base/strings.h"
#include "core/read/io/limits.h"

namespace stallscope {

Message formatByteLocation(std::uint64_t offset) { return i18nLater("byte {0}", offset); }

Message formatLineLocation(const ByteSource& bytes, std::uint64_t offset) {
  std::string scratch;
  std::int64_t line = 1;
  for (std::uint64_t start = 0; start < offset; start += kMiB) {
    const auto text = bytes.read({start, std::min<std::uint64_t>(kMiB, offset - start)}, scratch);
    line += std::count(text.begin(), text.end(), '\n');
  }
  return i18nLater("line {0}", line);
}

InputError makeCorruptDataError(const ByteSource& bytes, const std::string& location) {
  return {bytes.getName(), location, i18n("the data is damaged or cut short")};
}

InputError makeTooManyCellsError(const ByteSource& bytes, std::uint64_t offset) {
  return {bytes.getName(), formatLineLocation(bytes, offset),
          i18n("the row has more cells than the header; a value that holds the separator needs "
               "quotes")};
}

InputError makeNoLaunchesError(const ByteSource& bytes) {
  return {bytes.getName(), "", i18n("holds no complete kernel launch")};
}

InputError makeNoKernelsError(const std::string& run) {
  return {run, "",
          i18n("this run has no kernels. Either the program launched none, or its GPU was not "
               "traced: use nsys profile --trace=cuda,nvtx, rocprofv3 --kernel-trace, or "
               "ProfilerActivity.CUDA in PyTorch")};
}

InputError makeTooManyMetricsError(const std::string& file) {
  return {file, "", i18n("exceeds the limit of {0} metric names", kMaxMetricNames)};
}

Notice makeTruncatedNotice(const ByteSource& bytes, const Message& location) {
  return {"truncated", i18nLater("{0} is cut short at {1}. What followed is lost.",
                                 toValidUtf8(getBaseName(bytes.getName())), location)};
}

Notice makeCorruptRecordsNotice(const ByteSource& bytes, const Message& firstLocation,
                                std::size_t count) {
  return {"damaged",
          i18nLater("{0} has damaged records, which were left out: {1}, the first at {2}.",
                    toValidUtf8(getBaseName(bytes.getName())), count, firstLocation)};
}

Notice makeSummaryNotice() {
  return {"summary",
          i18nLater("This is a summary: each launch shown is the average over all launches "
                    "of its kernel, and counts as often as the kernel ran.")};
}

Notice makeUnreadableValueNotice(std::string_view metric, std::string_view cell) {
  constexpr std::size_t kMaxDisplayedBytes = 60;
  return {"unreadable_value",
          i18nLater("{0} reads \"{1}\", which is not a number. Such values count as not collected.",
                    toValidUtf8(metric), toValidUtf8(cell.substr(0, kMaxDisplayedBytes)))};
}

void checkRecordCount(const std::string& file, std::size_t count, std::size_t limit) {
  if (count > limit) throw InputError(file, "", i18n("exceeds the limit of {0} records", limit));
}

}  // namespace stallscope
