#pragma once

#include <cstddef>
#include <ostream>
#include <string>
#include <vector>

namespace stallscope {

// Synthetic files in the layouts of rocprofv3.

struct TracedInstruction {
  std::string text;
  int hitCount = 0;
  int stallCycles = 0;
  int line = 0;  ///< Of gather.hip; 0 for none.
};

inline constexpr const char* kTracedKernel = "gather_columns(float const*, float*, int)";

/// A kernel whose loop loads 16 bits at a time, and waits for them at once.
std::vector<TracedInstruction> makeDemoTrace();

/// Each instruction takes 4 bytes.
std::string makeTraceStatisticsCsv(const std::vector<TracedInstruction>& rows);
std::string makeTraceCodeJson(const std::vector<TracedInstruction>& rows);
/// Two engines of 4 CUs. CU n is busy for 1,000 * (8 + n) cycles, with two waves at first.
std::string makeDemoOccupancyJson();

/// Writes two dispatches of kTracedKernel on an MI300X, of 20 and 40 µs. Each has `counter`, in two
/// instances of 1.25, unless it is empty. The samples cycle through `instructionCount` instructions
/// and 304 CUs; every fourth one issued, and the others stall on s_waitcnt.
void writeToolJson(std::ostream& out, std::size_t sampleCount, std::size_t instructionCount,
                   const std::string& counter = "");

/// Runs `sql` on a new or existing database.
void runSql(const std::string& path, const std::string& sql);
/// The SQL for two dispatches like those of writeToolJson(), with tables in place of rocpd's views.
std::string makeRocpdSql(const std::string& counter = "");

}  // namespace stallscope
