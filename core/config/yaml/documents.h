#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/config/yaml/yaml_node.h"
#include "core/model/launch.h"

// Discovery, loading and merging of YAML documents.
namespace stallscope {

/// The YAML files at or below `path`, sorted. Throws InputError if `path` cannot be read.
std::vector<std::string> findYamlFiles(const std::string& path);

/// Reads one of our documents or a rocprof-compute panel, and checks its top-level keys.
YamlNode loadDocument(const std::string& path);

/// `document`, followed by a document for each of its `nvidia` and `amd` blocks.
std::vector<YamlNode> splitVendorBlocks(YamlNode document);

/// The built-in documents in `directories` of resources/ that apply to `vendor`.
std::vector<YamlNode> loadBuiltinDocuments(Vendor vendor,
                                           const std::vector<std::string_view>& directories);

/// All built-in documents for `vendor` except the tables and the glossary.
std::vector<YamlNode> loadBuiltinVendorDocuments(Vendor vendor);

/// `builtin`, then those of `user` that apply to `vendor`.
std::vector<const YamlNode*> selectVendorDocuments(Vendor vendor,
                                                   const std::vector<YamlNode>& builtin,
                                                   const std::vector<YamlNode>& user);

bool isPanelDocument(const YamlNode& document);
/// Empty if the document applies to both vendors.
std::optional<Vendor> readDocumentVendor(const YamlNode& document);

/// The entries of one section, in order of first appearance. An entry with a known id changes
/// only the keys that it names.
std::vector<YamlNode> mergeSection(const std::vector<const YamlNode*>& documents,
                                   std::string_view section);

}  // namespace stallscope
