#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/model/launch.h"

namespace stallscope {

struct VendorConfig;
struct TableSet;

struct ConfigOptions {
  /// Directories or files of user YAML. A later one overrides an earlier one.
  std::vector<std::string> userPaths;
  /// Thresholds by name, such as {"stall_matters", 15}. They override all YAML.
  std::map<std::string, double> limits;
};

/// A threshold, for a settings page.
struct LimitInfo {
  std::string name;
  std::string description;
  double value = 0;  ///< The YAML value, before ConfigOptions::limits.
};

/// The built-in YAML merged with the user's overrides. Immutable and thread-safe; built-in files
/// are parsed lazily.
class Config {
 public:
  /// Reads and checks all user YAML at once. Throws InputError with file, line and column.
  explicit Config(const ConfigOptions& options = {});
  ~Config();

  const VendorConfig& getVendorConfig(Vendor vendor) const;
  const TableSet& getTables(Vendor vendor) const;
  std::vector<LimitInfo> listLimits() const;
  /// The user's files, to watch for changes.
  std::vector<std::string> getUserFiles() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

using ConfigPtr = std::shared_ptr<const Config>;

/// The default directory of user YAML for the CLI and the GUI. It may not exist.
std::string getDefaultConfigDirectory();

}  // namespace stallscope
