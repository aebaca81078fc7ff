#include "core/profile/patterns/code_facts.h"

#include <algorithm>

#include "core/binary/instructions.h"
#include "core/profile/patterns/loop_facts.h"

namespace stallscope {
namespace {

/// Sums and percentages over the instructions of one site.
class SiteReader {
 public:
  SiteReader(const WeightedCode& code, const Site& site) : code(code), site(site) {}

  template <typename Amount>
  double sumOverInstructions(Amount amount) const {
    double total = 0;
    for (const SiteInstruction& entry : site.instructions) total += amount(entry);
    return total;
  }

  double sumExecutions() const {
    return sumOverInstructions(
        [&](SiteInstruction entry) { return code.getExecutionCount(entry.instructionIndex); });
  }
  double sumWeights() const {
    return sumOverInstructions([](SiteInstruction entry) { return entry.weight; });
  }

  /// The percentage of the site's weight, or else of its executions, that matches `predicate`.
  template <typename Predicate>
  Value computePercentWhere(Predicate predicate) const {
    const bool hasWeight = sumWeights() > 0;
    const double part = sumOverInstructions([&](SiteInstruction entry) {
      return !predicate(entry.instructionIndex) ? 0
             : hasWeight                        ? entry.weight
                                                : code.getExecutionCount(entry.instructionIndex);
    });
    return site.instructions.empty()
               ? Value()
               : 100 * Value(part) / (hasWeight ? sumWeights() : sumExecutions());
  }

  template <typename Predicate>
  Value computeAccessPercent(Predicate predicate) const {
    if (code.getProfile().accesses.empty()) return {};
    return computePercentWhere([&](std::uint32_t instructionIndex) {
      return code.getAccess(instructionIndex) != nullptr &&
             predicate(*code.getAccess(instructionIndex));
    });
  }
  Value computePatternPercent(AccessPattern pattern) const {
    return computeAccessPercent([&](const Access& access) { return access.pattern == pattern; });
  }
  Value computeKindPercent(InstructionKind kind) const {
    return computePercentWhere([&](std::uint32_t instructionIndex) {
      return code.getInstruction(instructionIndex).getKind() == kind;
    });
  }

  /// The access of the instruction with the highest weight; a default Access if there is none.
  const Access& getDominantAccess() const {
    static const Access kNone;
    const Access* access = site.instructions.empty()
                               ? nullptr
                               : code.getAccess(site.instructions.front().instructionIndex);
    return access != nullptr ? *access : kNone;
  }

  const WeightedCode& code;
  const Site& site;
};

Value toValueIfPositive(std::int64_t number) {
  return number > 0 ? Value(static_cast<double>(number)) : Value();
}

bool isCoalescedPattern(AccessPattern pattern) {
  return pattern == AccessPattern::Contiguous || pattern == AccessPattern::Broadcast ||
         pattern == AccessPattern::Misaligned;
}

/// Whether the access is contiguous if the argument behind its stride is 1, as b[i * inc] is. That
/// is ruled out if another index steps through the same row, as in b[i * width + j].
bool isContiguousForUnitArgument(const Access& access) {
  return !access.measured.isNumber() && access.strideX.isRuntimeDependent &&
         std::abs(access.strideX.factor) <= access.bits / 8 && !access.group &&
         access.strideY.bytes.value_or(0) == 0 && access.iterationStride.bytes.value_or(0) == 0;
}

bool isFixedByAxisSwap(const Access& access) {
  return access.pattern == AccessPattern::Strided && isCoalescedPattern(access.patternIfSwapped);
}

/// Requests that swapping x and y would make strided, as a percentage of those it would coalesce.
Value computeSwapRegressionPercent(const SiteReader& reader) {
  double fixed = 0;
  double broken = 0;
  for (const Access& access : reader.code.getProfile().accesses) {
    if (access.space != reader.getDominantAccess().space) continue;
    if (isFixedByAxisSwap(access)) fixed += reader.code.getExecutionCount(access.instructionIndex);
    if (isCoalescedPattern(access.pattern) && access.patternIfSwapped == AccessPattern::Strided)
      broken += reader.code.getExecutionCount(access.instructionIndex);
  }
  return 100 * Value(broken) / fixed;
}

Value computeUniformAddressPercent(const SiteReader& reader) {
  if (!reader.code.getCode().hasScoreboards) return {};
  return reader.computePercentWhere([&](std::uint32_t instructionIndex) {
    // With one active lane, as after a warp's reduction, there is no stride between lanes.
    if (const Access* access = reader.code.getAccess(instructionIndex);
        access != nullptr &&
        (access->strideX.bytes == 0 ||
         (access->pattern == AccessPattern::Broadcast && access->isUniformAcrossWarps)))
      return true;
    const std::vector<Operand> operands =
        decodeInstructionOperands(*reader.code.getLaunch().program, instructionIndex);
    return std::any_of(operands.begin(), operands.end(), [](const Operand& operand) {
      return operand.kind == Operand::Kind::Address && operand.registers.count == 0;
    });
  });
}

struct SiteFact {
  std::string_view name;
  std::string_view unit;
  Value (*evaluate)(const SiteReader&);
};

using Reader = const SiteReader&;
constexpr SiteFact kSiteFacts[] = {
    {"count", "",
     [](Reader r) -> Value { return static_cast<double>(r.site.instructions.size()); }},
    {"per_iteration", "",
     [](Reader r) -> Value {
       if (r.code.getHotLoopIndex() < 0) return {};
       return r.sumOverInstructions([&](SiteInstruction entry) {
         return r.code.getLoopIndex(entry.instructionIndex) == r.code.getHotLoopIndex() ? 1 : 0;
       });
     }},
    {"share", "%",
     [](Reader r) {
       return r.code.hasContiguousCode()
                  ? 100 * Value(r.sumExecutions()) / r.code.getTotalExecutionCount()
                  : Value();
     }},
    {"load_share", "%",
     [](Reader r) {
       const auto computeLoadedBits = [&](std::uint32_t instructionIndex) {
         return r.code.getInstruction(instructionIndex).accessBits *
                r.code.getExecutionCount(instructionIndex);
       };
       double totalBits = 0;
       for (std::uint32_t instructionIndex = 0; instructionIndex < r.code.getInstructionCount();
            ++instructionIndex) {
         if (r.code.getSpace(instructionIndex) == MemorySpace::Global &&
             r.code.getOperation(instructionIndex) == MemoryOperation::Load)
           totalBits += computeLoadedBits(instructionIndex);
       }
       return 100 * Value(r.sumOverInstructions([&](SiteInstruction entry) {
                return computeLoadedBits(entry.instructionIndex);
              })) /
              totalBits;
     }},
    {"weight", "%", [](Reader r) -> Value { return 100 * r.sumWeights(); }},
    {"time", "%",
     [](Reader r) { return r.code.isSampled() ? Value(100 * r.sumWeights()) : Value(); }},
    {"waste", "%", [](Reader r) { return r.site.wastePct; }},
    {"in_loop", "%",
     [](Reader r) {
       return r.computePercentWhere([&](std::uint32_t instructionIndex) {
         return r.code.getLoopIndex(instructionIndex) >= 0;
       });
     }},
    {"stores", "%",
     [](Reader r) {
       return r.computePercentWhere([&](std::uint32_t instructionIndex) {
         return r.code.getOperation(instructionIndex) == MemoryOperation::Store;
       });
     }},
    {"shared", "%",
     [](Reader r) {
       return r.computePercentWhere([&](std::uint32_t instructionIndex) {
         return r.code.getSpace(instructionIndex) == MemorySpace::Shared;
       });
     }},
    {"copies", "%", [](Reader r) { return r.computeKindPercent(InstructionKind::AsyncCopy); }},
    {"integer", "%", [](Reader r) { return r.computeKindPercent(InstructionKind::Integer); }},
    {"fp64", "%", [](Reader r) { return r.computeKindPercent(InstructionKind::Float64); }},
    {"strided", "%", [](Reader r) { return r.computePatternPercent(AccessPattern::Strided); }},
    {"misaligned", "%",
     [](Reader r) { return r.computePatternPercent(AccessPattern::Misaligned); }},
    {"indirect", "%", [](Reader r) { return r.computePatternPercent(AccessPattern::Indirect); }},
    {"one_address", "%", computeUniformAddressPercent},
    {"grouped", "%",
     [](Reader r) {
       return r.computeAccessPercent([](const Access& a) { return a.group.has_value(); });
     }},
    {"walks", "%",
     [](Reader r) {
       return r.computeAccessPercent([](const Access& a) {
         return a.iterationStride.bytes.value_or(0) > 0 &&
                a.iterationStride.bytes.value_or(0) <= 2 * kSectorBytes;
       });
     }},
    {"swap_fixes", "%", [](Reader r) { return r.computeAccessPercent(isFixedByAxisSwap); }},
    {"conditional", "%",
     [](Reader r) { return r.computeAccessPercent(isContiguousForUnitArgument); }},
    {"swap_breaks", "%", computeSwapRegressionPercent},
    {"bits", "",
     [](Reader r) {
       return r.site.instructions.empty()
                  ? Value()
                  : toValueIfPositive(
                        r.code.getInstruction(r.site.instructions.front().instructionIndex)
                            .accessBits);
     }},
    {"is_store", "flag",
     [](Reader r) {
       if (r.site.instructions.empty()) return Value();
       return Value(r.code.getOperation(r.site.instructions.front().instructionIndex) ==
                            MemoryOperation::Store
                        ? 1
                        : 0);
     }},
    {"argument", "", [](Reader r) { return toValueIfPositive(r.getDominantAccess().argument); }},
    {"argument_name", kArgumentUnit,
     [](Reader r) { return toValueIfPositive(r.getDominantAccess().argument); }},
    {"stride_argument_name", kArgumentUnit,
     [](Reader r) { return toValueIfPositive(r.getDominantAccess().strideX.argument); }},
    {"cost", "", [](Reader r) { return r.getDominantAccess().getCost(); }},
    {"ideal", "", [](Reader r) { return r.getDominantAccess().ideal; }},
    {"stride", "",
     [](Reader r) {
       return toValueIfPositive(std::abs(r.getDominantAccess().strideX.bytes.value_or(0)));
     }},
    {"assumed", "flag",
     [](Reader r) { return Value(r.getDominantAccess().strideX.isRuntimeDependent ? 1 : 0); }},
    {"stride_argument", "",
     [](Reader r) { return toValueIfPositive(r.getDominantAccess().strideX.argument); }},
    {"stride_factor", "",
     [](Reader r) { return toValueIfPositive(r.getDominantAccess().strideX.factor); }},
    {"group", "",
     [](Reader r) {
       return toValueIfPositive(
           r.getDominantAccess().group.value_or(AdjacentAccessGroup()).accessCount);
     }},
    {"wider_bits", "",
     [](Reader r) {
       return toValueIfPositive(
           r.getDominantAccess().group.value_or(AdjacentAccessGroup()).widenedBits);
     }},
    {"padding", "",
     [](Reader r) {
       return toValueIfPositive(r.getDominantAccess().padding.value_or(Padding()).bytes);
     }},
    {"row_bytes", "",
     [](Reader r) {
       return toValueIfPositive(r.getDominantAccess().padding.value_or(Padding()).rowBytes);
     }},
};

struct LoopFact {
  std::string_view name;
  std::string_view unit;
  Value (*evaluate)(const WeightedCode&);
};

constexpr LoopFact kLoopFacts[] = {
    {"loop.weight", "%",
     [](const WeightedCode& code) {
       if (!code.hasContiguousCode()) return Value();
       return Value(code.getHotLoopIndex() < 0
                        ? 0
                        : 100 * code.getRegionTimeFraction(code.getHotLoopIndex()));
     }},
    {"loop.iterations", "",
     [](const WeightedCode& code) {
       return code.getHotLoopIndex() < 0
                  ? Value()
                  : code.getProfile().loops[code.getHotLoopIndex()].iterations;
     }},
    {"loop.instructions", "", countHotInstructions},
    {"loop.loads_in_flight", "", countLoadsInFlight},
    {"loop.accumulators", "", countAccumulators},
    {"loop.stages", "", countPipelineStages},
};

template <typename Fact, std::size_t Count>
const Fact* findFactByName(const Fact (&facts)[Count], std::string_view name) {
  const Fact* found =
      std::find_if(facts, facts + Count, [&](const Fact& fact) { return fact.name == name; });
  return found != facts + Count ? found : nullptr;
}

std::optional<SiteKind> parseSiteKindPrefix(std::string_view name) {
  return findSiteKind(name.substr(0, name.find('.')));
}

const SiteFact* findSiteFactBySuffix(std::string_view name) {
  return findFactByName(kSiteFacts, name.substr(name.find('.') + 1));
}

}  // namespace

const Site& CodeFacts::getSite(SiteKind kind) {
  std::optional<Site>& cached = sites_[static_cast<std::size_t>(kind)];
  return cached ? *cached : cached.emplace(buildSite(code_, kind));
}

Value CodeFacts::evaluateFact(std::string_view name) {
  if (const LoopFact* fact = findFactByName(kLoopFacts, name)) return fact->evaluate(code_);
  const std::optional<SiteKind> kind = parseSiteKindPrefix(name);
  const SiteFact* fact = findSiteFactBySuffix(name);
  if (!kind || fact == nullptr) return {};
  const Site& entry = getSite(*kind);
  return entry.isKnown ? fact->evaluate({code_, entry}) : Value();
}

std::string CodeFacts::formatArgument(int number) {
  if (!parameters_) parameters_ = findKernelParameters(code_.getLaunch());
  return formatArgumentLabel(*parameters_, number);
}

std::optional<std::string_view> findCodeFactUnit(std::string_view name) {
  if (const LoopFact* fact = findFactByName(kLoopFacts, name)) return fact->unit;
  const SiteFact* fact = findSiteFactBySuffix(name);
  return parseSiteKindPrefix(name) && fact != nullptr ? std::optional(fact->unit) : std::nullopt;
}

}  // namespace stallscope
