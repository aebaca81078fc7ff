#include "core/lint/lint.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>

#include "core/base/i18n.h"
#include "core/config/vendor_config/vendor_config.h"
#include "core/config/yaml/documents.h"
#include "core/lint/lint_context.h"
#include "core/lint/lint_names.h"
#include "core/lint/lint_tables.h"

namespace stallscope {
namespace {

Diagnostic toLintDiagnostic(const YamlError& error) {
  const YamlLocation& location = error.getLocation();
  const bool cycle = dynamic_cast<const CycleError*>(&error) != nullptr;
  return {location.file ? *location.file : "", location.line,   location.column, "",
          cycle ? "cycle" : "syntax",          error.getCause()};
}

std::vector<YamlNode> loadLintDocuments(const std::vector<std::string>& paths,
                                        std::vector<Diagnostic>& diagnostics) {
  std::vector<YamlNode> documents;
  for (const std::string& path : paths) {
    const std::vector<std::string> files = findYamlFiles(path);
    if (files.empty()) throw InputError(path, "", i18n("holds no .yaml file"));
    for (const std::string& file : files) {
      try {
        documents.append_range(splitVendorBlocks(loadDocument(file)));
      } catch (const YamlError& error) {
        diagnostics.push_back(toLintDiagnostic(error));
      }
    }
  }
  // As with the built-in files, vendor-specific documents override the common ones.
  std::stable_partition(documents.begin(), documents.end(),
                        [](const YamlNode& document) { return !readDocumentVendor(document); });
  return documents;
}

/// A later entry would silently change the earlier one. A vendor block is a document of its own,
/// so it may override the common entries of its file.
void lintDuplicateIds(const LintContext& context, const YamlNode& document) {
  for (const YamlNode& section : document.children) {
    if (section.kind != YamlNode::Kind::List) continue;
    std::map<std::string_view, int> lineById;
    for (const YamlNode& entry : section.children) {
      if (entry.kind != YamlNode::Kind::Map) continue;
      const YamlNode& id = entry["id"];
      if (id.kind != YamlNode::Kind::Scalar) continue;
      if (const auto [first, isNew] = lineById.try_emplace(id.scalar, id.location.line); !isNew)
        context.report(id.location, id.scalar, "duplicate_id",
                       i18n("this id is already defined at line {0}", first->second));
    }
  }
}

/// Adds a diagnostic and returns nothing if the build fails; further checks would mislead.
std::optional<VendorConfig> tryBuildVendorConfig(Vendor vendor,
                                                 const std::vector<YamlNode>& documents,
                                                 std::vector<Diagnostic>& diagnostics) {
  const std::vector<YamlNode> builtin = loadBuiltinVendorDocuments(vendor);
  try {
    return buildVendorConfig(vendor, selectVendorDocuments(vendor, builtin, documents));
  } catch (const YamlError& error) {
    diagnostics.push_back(toLintDiagnostic(error));
    return std::nullopt;
  }
}

}  // namespace

std::vector<Diagnostic> lintConfigFiles(const std::vector<std::string>& paths) {
  std::vector<Diagnostic> diagnostics;
  const std::vector<YamlNode> documents = loadLintDocuments(paths, diagnostics);
  const std::optional<VendorConfig> nvidia =
      tryBuildVendorConfig(Vendor::Nvidia, documents, diagnostics);
  const std::optional<VendorConfig> amd = tryBuildVendorConfig(Vendor::Amd, documents, diagnostics);
  const std::vector<YamlNode> catalog = loadBuiltinDocuments(Vendor::Amd, {"counters"});
  std::set<std::string> counters;
  for (const YamlNode* document : selectVendorDocuments(Vendor::Amd, catalog, documents)) {
    try {
      for (const std::string& counter : (*document)["counters"].getTexts())
        counters.insert(counter);
    } catch (const YamlError& error) {
      diagnostics.push_back(toLintDiagnostic(error));
    }
  }
  for (const YamlNode& document : documents) {
    LintContext context{{}, counters, diagnostics};
    if (!isPanelDocument(document)) lintDuplicateIds(context, document);
    if (nvidia && readDocumentVendor(document) != Vendor::Amd) context.vendors.push_back(&*nvidia);
    if (amd && readDocumentVendor(document) != Vendor::Nvidia) context.vendors.push_back(&*amd);
    try {
      const std::vector<TableDef> tables = readTableDefs(document);
      buildTerms({&document});
      if (context.vendors.empty()) continue;
      lintVendorConfigNames(context, document);
      for (const TableDef& table : tables) lintTable(context, table);
    } catch (const YamlError& error) {
      diagnostics.push_back(toLintDiagnostic(error));
    }
  }
  const auto makeSortKey = [](const Diagnostic& diagnostic) {
    return std::tie(diagnostic.file, diagnostic.line, diagnostic.metric, diagnostic.code,
                    diagnostic.text);
  };
  std::stable_sort(
      diagnostics.begin(), diagnostics.end(),
      [&](const Diagnostic& a, const Diagnostic& b) { return makeSortKey(a) < makeSortKey(b); });
  diagnostics.erase(std::unique(diagnostics.begin(), diagnostics.end(),
                                [&](const Diagnostic& a, const Diagnostic& b) {
                                  return makeSortKey(a) == makeSortKey(b);
                                }),
                    diagnostics.end());
  return diagnostics;
}

}  // namespace stallscope
