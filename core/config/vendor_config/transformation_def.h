#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/config/vendor_config/site_ids.h"
#include "core/config/yaml/yaml_node.h"

namespace stallscope {

/// What a group of instructions does, for the time model.
enum class OperationType : std::uint8_t {
  Integer,
  Float,
  Fp64,
  Special,
  Tensor,
  Shuffle,
  Barrier,
  ConstantLoad,
  SharedLoad,
  SharedStore,
  LocalAccess,
  GlobalLoad,
  GlobalStore,
  Atomic,
  BulkCopy,
};
inline constexpr std::string_view kOperationTypeIds =
    "integer float fp64 special tensor shuffle barrier constant_load shared_load shared_store "
    "local_access global_load global_store atomic bulk_copy";

enum class CodeRegion : std::uint8_t { Kernel, HotLoop, OutsideHotLoop };

/// The numeric keys of an effect; docs/configuration.md describes each.
enum class EffectKey : std::uint8_t {
  All,
  Instructions,
  Pipe,
  L1,
  L2,
  Dram,
  Waits,
  Delays,
  Excess,
  Count,
  Registers,
  ExtraRegisters,
  SharedBytes,
  ExtraSharedBytes,
  BlockSize,
  Blocks,
  Imbalance,
};
inline constexpr std::string_view kEffectKeyIds =
    "all instructions pipe l1 l2 dram waits delays excess count registers extra_registers "
    "shared_bytes extra_shared_bytes block_size blocks imbalance";

/// One step of a transformation: it scales the work of some instructions, adds instructions, or
/// changes the launch.
struct EffectDef {
  Formula when;
  std::vector<SiteKind> sites;  ///< Empty for all instructions.
  CodeRegion region = CodeRegion::Kernel;
  std::optional<OperationType> addedType;
  std::vector<std::pair<EffectKey, Formula>> values;
};

/// How a remedy changes a kernel's work.
struct TransformationDef {
  std::string id;
  std::vector<double> sizes;  ///< Values of the name `size` to try, from the smallest change on.
  Formula sizeCondition;      ///< Whether a size is possible.
  std::string sizeLabel;
  std::string noGainReason;
  std::vector<EffectDef> effects;
};

TransformationDef readTransformation(const YamlNode& entry);

}  // namespace stallscope
