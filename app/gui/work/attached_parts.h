#pragma once

#include <string>

#include "core/model/report.h"

namespace stallscope {

/// A part of a source CSV or per-unit CSV, and the launch that it is attached to.
struct AttachedPart {
  std::string path;
  std::size_t part = 0;
  std::size_t launch = 0;
  std::string measurement;  ///< Digest of that launch; empty in an older workspace.
};

/// A digest of a launch's kernel and duration, which changes when the program is profiled again.
std::string computeMeasurementDigest(const Report& report, std::size_t launch);

/// Whether the part of `attachment` still matches its launch in the reloaded `report`. `rewritten`
/// is true if the report's file is known to have changed.
bool isAttachmentValid(const AttachedPart& attached, const Report& attachment, const Report& report,
                       bool rewritten);

}  // namespace stallscope
