#include "core/read/nvidia/report/bare_cubin.h"

#include <cstdlib>
#include <memory>
#include <set>

#include "core/base/bounded_cache.h"
#include "core/base/demangle.h"
#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/binary/cubin.h"
#include "core/binary/kernel_program.h"
#include "core/read/io/limits.h"
#include "core/read/io/messages.h"

namespace stallscope {
namespace {

constexpr std::size_t kBareProgramCacheBytes = std::size_t{32} << 20;

std::size_t estimateBareProgramBytes(const Program& program) {
  std::size_t bytes = 2 * program.rows.size() * sizeof(ProgramRow);
  for (const Function& function : program.functions) bytes += function.code.size();
  return bytes;
}

class BareCubinLoader : public LaunchLoader {
 public:
  BareCubinLoader(Cubin cubin, std::vector<std::string> kernels)
      : cubin_(std::move(cubin)), kernels_(std::move(kernels)) {}

  Launch load(std::size_t index, LaunchParts parts,
              const std::stop_token& /*stop*/) const override {
    const std::string& name = kernels_.at(index);
    Launch launch{
        .index = index, .kernel = demangleKernelName(name), .debugBuild = cubin_.debugBuild};
    const auto [major, minor] = std::div(cubin_.architecture, 10);
    launch.metrics.set("device__attribute_compute_capability_major", major);
    launch.metrics.set("device__attribute_compute_capability_minor", minor);
    if (const auto registers = cubin_.functions.find(name)->second.registerCount)
      launch.metrics.set("launch__registers_per_thread", static_cast<double>(*registers));
    if (parts >= LaunchParts::Program) {
      launch.program = programs_.get(index, [&] {
        return std::make_shared<const Program>(buildKernelProgram(&cubin_, {name}));
      });
    }
    return launch;
  }

 private:
  Cubin cubin_;
  std::vector<std::string> kernels_;  ///< Mangled.
  mutable BoundedCache<std::size_t, Program> programs_{kBareProgramCacheBytes,
                                                       estimateBareProgramBytes};
};

}  // namespace

void readBareCubin(const BytesPtr& bytes, std::uint64_t /*start*/, ReadJob& job) {
  if (bytes->size() > kMaxMessageBytes) {
    throw InputError(bytes->getName(), "",
                     i18n("the cubin is larger than {0} MiB", kMaxMessageBytes / kMiB));
  }
  std::optional<Cubin> cubin = readCubin(bytes->copy({0, bytes->size()}));
  if (!cubin)
    throw InputError(bytes->getName(), "",
                     i18n("the cubin is cut short or damaged: its sections cannot be read"));
  std::vector<std::string> kernels;
  std::set<std::size_t> sections;
  for (const auto& [name, function] : cubin->functions) {
    if (!function.isKernel || !cubin->code.contains(function.section) ||
        !sections.insert(function.section).second)
      continue;
    kernels.push_back(name);
    job.report.launches.push_back(
        {job.internKernel(demangleKernelName(name)), job.internDevice("")});
  }
  if (kernels.empty()) throw InputError(bytes->getName(), "", i18n("the cubin holds no kernel"));
  job.report.loader = std::make_shared<BareCubinLoader>(std::move(*cubin), std::move(kernels));
}

}  // namespace stallscope
