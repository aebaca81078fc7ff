#pragma once

#include <cstddef>
#include <cstdint>

namespace stallscope {

// Input limits of the readers. docs/formats.md lists the same values.

inline constexpr std::size_t kMiB = std::size_t{1} << 20;

inline constexpr std::uint64_t kMaxDecompressedBytes = std::uint64_t{64} << 30;
/// Real profiles have compression ratios between 3 and 100.
inline constexpr std::uint64_t kMaxCompressionRatio = 500;
/// Output up to this size is accepted at any ratio.
inline constexpr std::uint64_t kCompressionRatioExemptBytes = 64 * kMiB;

inline constexpr std::size_t kMaxLineBytes = 16 * kMiB;
inline constexpr std::size_t kMaxFieldBytes = kMiB;
inline constexpr std::size_t kMaxColumns = 50'000;
inline constexpr std::size_t kMaxMetricNames = 200'000;
/// A block header, a launch or a cubin in an .ncu-rep.
inline constexpr std::size_t kMaxMessageBytes = 512 * kMiB;
inline constexpr std::uint32_t kMaxUnitIndex = 1'000'000;

inline constexpr std::size_t kMaxJsonDepth = 64;
/// The instructions of a thread trace, or the distinct ones among PC samples.
inline constexpr std::size_t kMaxListedInstructions = 2'000'000;
inline constexpr std::size_t kMaxTracedUnits = 4096;
/// Kernels that ran in one thread trace.
inline constexpr std::size_t kMaxTracedKernels = 64;
/// Total size of a trace's source snapshots. Files that exceed it are skipped.
inline constexpr std::uint64_t kMaxSnapshotBytes = 64 * kMiB;
/// Distinct counters in a database or a JSON file of rocprofv3.
inline constexpr std::size_t kMaxRecordedCounters = 2000;
/// Dispatches or events that are held in memory while a database or a JSON file is read.
inline constexpr std::size_t kMaxRecords = 20'000'000;
/// Ranges nested more deeply are merged into the enclosing range.
inline constexpr std::size_t kMaxRangeDepth = 64;
/// Ranges that overlap without nesting make a new path of ranges for almost every launch.
inline constexpr std::size_t kMaxRangePaths = 1'000'000;
inline constexpr std::size_t kMaxRunGpus = 1024;
/// SQLite VM steps per database byte. A real database needs a few; a view can loop indefinitely.
inline constexpr std::uint64_t kMaxDatabaseStepsPerByte = 200;
/// Bytes of distinct names that views return, per database byte. A real database stores each name.
inline constexpr std::uint64_t kMaxDatabaseNameBytesPerByte = 4;

}  // namespace stallscope
