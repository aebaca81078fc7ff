#include "core/binary/kernel_program.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace stallscope {

namespace {

constexpr int kMinArchitectureWith128BitWords = 70;

const CubinFunction* findCubinFunction(const Cubin* cubin, const std::string& name) {
  if (cubin == nullptr) return nullptr;
  const auto found = cubin->functions.find(name);
  return found != cubin->functions.end() ? &found->second : nullptr;
}

/// The module's load address table identifies which of `kernel.addresses` is the kernel's.
std::uint64_t selectKernelAddress(const CubinFunction* kernelFunction, const LoadedKernel& kernel) {
  const bool listed = kernelFunction != nullptr && kernelFunction->loadAddress &&
                      std::ranges::count(kernel.addresses, *kernelFunction->loadAddress) > 0;
  return listed ? *kernelFunction->loadAddress : kernel.addresses.front();
}

/// Loads the kernel's machine code, and adds every reachable function with its code.
class CodeLinker {
 public:
  CodeLinker(const Cubin& cubin, Program& program) : cubin_(cubin), functions_(program.functions) {}

  void link(const CubinFunction& kernelFunction, const LoadedKernel& kernel) {
    indexOfSection_[kernelFunction.section] = 0;
    // If the kernel's address differs, the table is from another load of the module.
    loadAddressesMatch_ = kernelFunction.loadAddress == functions_.front().address;
    usedAddresses_.insert(functions_.front().address);
    if (loadAddressesMatch_ && kernel.addresses.size() > 1) addLoadedFunctions(kernel);
    for (std::size_t index = 0; index < functions_.size(); ++index) {
      const CubinSection& section =
          cubin_.code.at(findCubinFunction(&cubin_, functions_[index].name)->section);
      functions_[index].code = section.words;
      for (const auto& [offset, name] : section.callees) {
        if (const std::optional<std::uint32_t> callee = add(name))
          functions_[index].callees[offset] = *callee;
      }
    }
  }

 private:
  void addLoadedFunctions(const LoadedKernel& kernel) {
    const std::set<std::uint64_t> loaded(kernel.addresses.begin(), kernel.addresses.end());
    for (const auto& [name, function] : cubin_.functions) {
      const std::optional<std::uint64_t> address = function.loadAddress;
      if (address && loaded.contains(*address)) add(name);
    }
  }

  std::optional<std::uint32_t> add(const std::string& name) {
    constexpr std::size_t kMaxFunctions = 1000;
    // Above any address of a GPU, with 4 GiB for each function.
    constexpr std::uint64_t kSyntheticBaseAddress = std::uint64_t{1} << 52;
    const CubinFunction* function = findCubinFunction(&cubin_, name);
    if (function == nullptr || !cubin_.code.contains(function->section)) return {};
    if (const auto existing = indexOfSection_.find(function->section);
        existing != indexOfSection_.end())
      return existing->second;
    if (functions_.size() == kMaxFunctions) return {};
    const auto index = static_cast<std::uint32_t>(functions_.size());
    const bool hasAddress = loadAddressesMatch_ && function->loadAddress &&
                            usedAddresses_.insert(*function->loadAddress).second;
    functions_.push_back({name, hasAddress ? *function->loadAddress
                                           : kSyntheticBaseAddress + (std::uint64_t{index} << 32)});
    return indexOfSection_[function->section] = index;
  }

  const Cubin& cubin_;
  std::vector<Function>& functions_;
  std::map<std::size_t, std::uint32_t> indexOfSection_;
  std::set<std::uint64_t> usedAddresses_;  ///< The addresses of the functions so far.
  bool loadAddressesMatch_ = false;
};

/// Code that was loaded or sampled where the binary has no function.
void addUnnamedFunctions(std::vector<Function>& functions, const LoadedKernel& kernel,
                         std::uint64_t minSampledAddress) {
  std::set<std::uint64_t> starts(kernel.addresses.begin(), kernel.addresses.end());
  for (const Function& function : functions) starts.insert(function.address);
  starts.insert(std::min(minSampledAddress, *starts.begin()));
  for (const Function& function : functions) starts.erase(function.address);
  for (const std::uint64_t address : starts) functions.push_back({"", address});
}

void addRows(Program& program, const std::vector<std::uint64_t>& sampledAddresses) {
  std::map<std::uint64_t, std::vector<std::uint64_t>> offsetsByStart;
  for (const Function& function : program.functions) offsetsByStart[function.address];
  for (const std::uint64_t address : sampledAddresses) {
    auto& [start, offsets] = *std::prev(offsetsByStart.upper_bound(address));
    offsets.push_back(address - start);
  }
  const std::size_t wordBytes =
      program.architecture == 0 || program.architecture >= kMinArchitectureWith128BitWords ? 16 : 8;
  for (std::uint32_t index = 0; index < program.functions.size(); ++index) {
    Function& function = program.functions[index];
    std::vector<std::uint64_t>& offsets = offsetsByStart[function.address];
    for (std::size_t offset = 0; offset + wordBytes <= function.code.size(); offset += wordBytes)
      offsets.push_back(offset);
    std::sort(offsets.begin(), offsets.end());
    offsets.erase(std::unique(offsets.begin(), offsets.end()), offsets.end());
    function.firstRow = program.rows.size();
    function.rowCount = offsets.size();
    for (const std::uint64_t offset : offsets) program.rows.push_back({index, offset});
  }
}

/// Copies only the files and calls that the kernel's code comes from: a module may know thousands.
class LineCopier {
 public:
  LineCopier(const LineTable& table, Program& program) : table_(table), program_(program) {}

  void copy(const LineRow& line, ProgramRow& row) {
    row.position = remapPosition(line.position);
    std::vector<int> uncopiedCalls;
    int call = line.call;
    for (; call >= 0 && !calls_.contains(call); call = table_.calls[call].outer)
      uncopiedCalls.push_back(call);
    row.call = call < 0 ? -1 : calls_[call];
    for (auto inner = uncopiedCalls.rbegin(); inner != uncopiedCalls.rend(); ++inner) {
      program_.calls.push_back({remapPosition(table_.calls[*inner].position), row.call});
      row.call = calls_[*inner] = static_cast<int>(program_.calls.size()) - 1;
    }
  }

 private:
  SourcePosition remapPosition(SourcePosition inTable) {
    if (inTable.file < 0) return inTable;
    const auto [file, isNew] = files_.try_emplace(inTable.file, program_.files.size());
    if (isNew) program_.files.push_back(table_.files[inTable.file]);
    return {file->second, inTable.line};
  }

  const LineTable& table_;
  Program& program_;
  std::unordered_map<int, int> files_;
  std::unordered_map<int, int> calls_;
};

}  // namespace

Program buildKernelProgram(const Cubin* cubin, const LoadedKernel& kernel,
                           const std::vector<std::uint64_t>& sampledAddresses) {
  const std::uint64_t minSampledAddress =
      sampledAddresses.empty()
          ? UINT64_MAX
          : *std::min_element(sampledAddresses.begin(), sampledAddresses.end());
  // Without the kernel's load address, samples cannot be mapped to its code.
  const bool hasAddress = !kernel.addresses.empty() || sampledAddresses.empty();
  const CubinFunction* kernelFunction =
      hasAddress ? findCubinFunction(cubin, kernel.name) : nullptr;
  const std::uint64_t start = !kernel.addresses.empty()
                                  ? selectKernelAddress(kernelFunction, kernel)
                              : hasAddress ? 0
                                           : minSampledAddress;
  Program program{.architecture = cubin != nullptr ? cubin->architecture : 0,
                  .functions = {{kernel.name, start}}};
  if (kernelFunction != nullptr && cubin->code.contains(kernelFunction->section)) {
    program.arguments = cubin->code.at(kernelFunction->section).arguments;
    CodeLinker(*cubin, program).link(*kernelFunction, kernel);
  }
  addUnnamedFunctions(program.functions, kernel, minSampledAddress);
  addRows(program, sampledAddresses);
  if (cubin == nullptr) return program;
  LineCopier lines(cubin->lines, program);
  std::vector<const CubinFunction*> inCubin;
  inCubin.reserve(program.functions.size());
  for (const Function& function : program.functions)
    inCubin.push_back(hasAddress ? findCubinFunction(cubin, function.name) : nullptr);
  for (ProgramRow& row : program.rows) {
    const std::uint64_t offset = row.offset.value_or(0);
    const CubinFunction* containingFunction = inCubin[row.function];
    const LineRow* line = containingFunction != nullptr ? cubin->lines.findBySectionAddress(
                                                              containingFunction->section,
                                                              containingFunction->address + offset)
                                                        : nullptr;
    if (line == nullptr)
      line = cubin->lines.findByLoadAddress(program.functions[row.function].address + offset);
    if (line != nullptr) lines.copy(*line, row);
  }
  return program;
}

}  // namespace stallscope
