#include "tests/support/code_fixture.h"

#include <memory>
#include <string_view>

namespace stallscope {

namespace {

constexpr std::pair<std::string_view, Value SourceSite::*> kCountedColumns[] = {
    {sample_column::kExecuted, &SourceSite::instructionsExecuted},
    {sample_column::kThreadsPredicatedOn, &SourceSite::threadsExecuted},
    {sample_column::kGlobalSectors, &SourceSite::globalSectors},
    {sample_column::kGlobalSectorsIdeal, &SourceSite::globalSectorsIdeal},
    {sample_column::kSharedWavefronts, &SourceSite::sharedWavefronts},
    {sample_column::kSharedWavefrontsIdeal, &SourceSite::sharedWavefrontsIdeal}};

}  // namespace

void setCode(Launch& launch, const SourceProfile& source) {
  Program program{.architecture = source.architecture,
                  .files = source.files,
                  .functions = {{.code = source.words, .rowCount = source.sites.size()}},
                  .arguments = source.arguments};
  Samples samples(source.sites.size());
  for (std::size_t instructionIndex = 0; instructionIndex < source.sites.size();
       ++instructionIndex) {
    const SourceSite& site = source.sites[instructionIndex];
    int call = -1;
    for (auto outer = site.inlinedAt.rbegin(); outer != site.inlinedAt.rend(); ++outer) {
      program.calls.push_back({*outer, call});
      call = static_cast<int>(program.calls.size()) - 1;
    }
    program.rows.push_back({0, site.offset, site.position, call});
    samples.getOrAddColumn(sample_column::kSamples)[instructionIndex] = site.samples;
    for (std::size_t i = 0; i < source.reasons.size(); ++i) {
      samples.getOrAddColumn(std::string(sample_column::kStall) +
                             source.reasons[i])[instructionIndex] =
          site.reasonSamples.empty() ? 0 : site.reasonSamples[i];
    }
    for (const auto& [name, member] : kCountedColumns)
      samples.getOrAddColumn(name)[instructionIndex] = site.*member;
    samples.getOrAddColumn(sample_column::kSpace)[instructionIndex] = static_cast<int>(site.space);
    samples.getOrAddColumn(sample_column::kOperation)[instructionIndex] =
        static_cast<int>(site.operation);
    samples.getOrAddColumn(sample_column::kAccessBits)[instructionIndex] = site.accessBits;
  }
  launch.program = std::make_shared<const Program>(std::move(program));
  launch.samples = std::make_shared<const Samples>(std::move(samples));
}

SourceProfile extractSourceProfile(const Launch& launch) {
  if (!launch.samples) return {};
  const Program& program = *launch.program;
  const Samples& samples = *launch.samples;
  SourceProfile source{program.files,        samples.getReasons(),         {},
                       program.architecture, program.functions.at(0).code, program.arguments};
  for (std::size_t instructionIndex = 0; instructionIndex < program.rows.size();
       ++instructionIndex) {
    SourceSite& site = source.sites.emplace_back(
        SourceSite{program.rows[instructionIndex].offset, program.rows[instructionIndex].position,
                   program.collectInlineStack(instructionIndex),
                   samples[sample_column::kSamples].getCount(instructionIndex)});
    for (const std::string& reason : source.reasons)
      site.reasonSamples.push_back(samples.getStallColumn(reason).getCount(instructionIndex));
    for (const auto& [name, member] : kCountedColumns)
      site.*member = samples[name][instructionIndex];
    site.space =
        static_cast<MemorySpace>(samples[sample_column::kSpace].getCount(instructionIndex));
    site.operation =
        static_cast<MemoryOperation>(samples[sample_column::kOperation].getCount(instructionIndex));
    site.accessBits =
        static_cast<int>(samples[sample_column::kAccessBits].getCount(instructionIndex));
  }
  return source;
}

}  // namespace stallscope
