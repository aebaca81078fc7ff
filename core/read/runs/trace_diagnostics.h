#pragma once

#include <string>
#include <string_view>

namespace stallscope {

/// The error message for `report`, a report of `nsys stats` other than the kernel summary.
std::string describeOtherNsysReport(std::string_view report);

/// If `line` is the header of a tracer's table that is no supported input, returns an error message
/// that names the table and the right export command. Otherwise returns an empty string.
std::string diagnoseTraceTableHeader(std::string_view line);

}  // namespace stallscope
