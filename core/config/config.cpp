#include "core/config/config.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>

#include "core/base/i18n.h"
#include "core/config/tables/table_set.h"
#include "core/config/vendor_config/vendor_config.h"
#include "core/config/yaml/documents.h"

namespace stallscope {

struct Config::State {
  struct PerVendor {
    std::once_flag vendorConfigBuilt;
    std::once_flag tablesBuilt;
    VendorConfig vendorConfig;
    TableSet tables;
  };

  std::map<std::string, double> limits;
  std::vector<std::string> userFiles;
  std::vector<YamlNode> userDocuments;
  std::array<PerVendor, 2> vendors;

  PerVendor& getVendorState(Vendor vendor) { return vendors.at(static_cast<std::size_t>(vendor)); }

  std::vector<const YamlNode*> collectDocuments(const std::vector<YamlNode>& builtin,
                                                Vendor vendor) const {
    return selectVendorDocuments(vendor, builtin, userDocuments);
  }
};

Config::Config(const ConfigOptions& options) : state_(std::make_unique<State>()) {
  state_->limits = options.limits;
  for (const std::string& path : options.userPaths) {
    for (const std::string& file : findYamlFiles(path)) {
      state_->userDocuments.append_range(splitVendorBlocks(loadDocument(file)));
      state_->userFiles.push_back(file);
    }
  }
  // Building validates the documents. Do it now: a later, lazy call cannot report errors.
  for (const YamlNode& document : state_->userDocuments) {
    for (const Vendor vendor : {Vendor::Nvidia, Vendor::Amd}) {
      if (readDocumentVendor(document).value_or(vendor) != vendor) continue;
      if (!isPanelDocument(document)) getVendorConfig(vendor);
      if (isPanelDocument(document) || !document["tables"].isNull()) getTables(vendor);
    }
  }
}

Config::~Config() = default;

const VendorConfig& Config::getVendorConfig(Vendor vendor) const {
  State::PerVendor& vendorState = state_->getVendorState(vendor);
  std::call_once(vendorState.vendorConfigBuilt, [&] {
    const std::vector<YamlNode> builtin = loadBuiltinVendorDocuments(vendor);
    vendorState.vendorConfig =
        buildVendorConfig(vendor, state_->collectDocuments(builtin, vendor), state_->limits);
  });
  return vendorState.vendorConfig;
}

const TableSet& Config::getTables(Vendor vendor) const {
  State::PerVendor& vendorState = state_->getVendorState(vendor);
  std::call_once(vendorState.tablesBuilt, [&] {
    const std::vector<YamlNode> builtin = loadBuiltinDocuments(vendor, {"tables"});
    vendorState.tables = buildTableSet(state_->collectDocuments(builtin, vendor));
  });
  return vendorState.tables;
}

std::vector<LimitInfo> Config::listLimits() const {
  const std::vector<YamlNode> builtin =
      loadBuiltinDocuments(Vendor::Nvidia, {"limits", "rules", "model"});
  std::vector<LimitInfo> result;
  for (const YamlNode& entry :
       mergeSection(state_->collectDocuments(builtin, Vendor::Nvidia), "limits")) {
    result.push_back({entry["id"].getText(), translateText(entry["about"].getText()),
                      entry["value"].parseNumber()});
  }
  return result;
}

std::vector<std::string> Config::getUserFiles() const { return state_->userFiles; }

std::string getDefaultConfigDirectory() {
  for (const auto& [variable, subdirectory] :
       {std::pair{"XDG_CONFIG_HOME", ""}, {"APPDATA", ""}, {"HOME", "/.config"}}) {
    const char* base = std::getenv(variable);
    if (base != nullptr && *base != '\0')
      return std::string(base) + subdirectory + "/stallscope/config";
  }
  return {};
}

}  // namespace stallscope
