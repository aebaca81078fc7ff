#include "core/export/sarif/sarif_log.h"

#include <fmt/format.h>
#include <algorithm>
#include <cctype>
#include <map>
#include <ranges>

#include "core/export/json/json_what_if.h"
#include "core/export/json/json_writer.h"
#include "core/presentation/wording/wording.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

/// A relative reference for a relative `path`, else a file URI. `path` may come from Windows.
std::string formatFileUri(std::string_view path) {
  const bool hasDrive = path.size() > 2 && path[1] == ':' && (path[2] == '\\' || path[2] == '/');
  std::string uri = hasDrive ? "file:///" : path.starts_with('/') ? "file://" : "";
  for (const auto [index, c] : std::views::enumerate(path)) {
    const bool isUnreserved =
        std::isalnum(static_cast<unsigned char>(c)) != 0 || std::string_view("-._~/").contains(c);
    uri += isUnreserved || (hasDrive && index == 1) ? std::string(1, c)
           : c == '\\' ? "/"
                       : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

/// In a SARIF message, brackets would start a link, and braces a placeholder.
void writeSarifMessage(JsonWriter& json, std::string_view key, std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '[' || c == ']') escaped += '\\';
    if (c == '{' || c == '}') escaped += c;
    escaped += c;
  }
  json.writeKey(key).open('{').writeKey("text").writeString(escaped).close('}');
}

void writePhysicalLocation(JsonWriter& json, std::string_view path, std::uint32_t line) {
  json.writeKey("physicalLocation")
      .open('{')
      .writeKey("artifactLocation")
      .open('{')
      .writeKey("uri")
      .writeString(formatFileUri(path))
      .close('}');
  if (line > 0) json.writeKey("region").open('{').writeKey("startLine").writeCount(line).close('}');
  json.close('}');
}

void writeSarifResult(JsonWriter& json, const LaunchFindings& launch, const Finding& finding) {
  constexpr double kMinWarningGainPct = 10;
  const std::string gain = formatGain(finding.gain);
  json.open('{').writeKey("ruleId").writeString(finding.rule);
  json.writeKey("level").writeString(
      finding.isMeasurementWarning || finding.gain.percent >= kMinWarningGainPct ? "warning"
                                                                                 : "note");
  writeSarifMessage(json, "message",
                    fmt::format("{}{}. {} {}", finding.title, gain.empty() ? "" : " (" + gain + ")",
                                finding.text, finding.advice));
  std::vector<const FindingLocation*> lines;
  for (const FindingLocation& location : finding.lines) {
    if (!location.file.empty()) lines.push_back(&location);
  }
  json.writeKey("locations").open('[').open('{');
  writePhysicalLocation(json, lines.empty() ? launch.reportPath : lines.front()->file,
                        lines.empty() ? 0 : lines.front()->line);
  json.writeKey("logicalLocations")
      .open('[')
      .open('{')
      .writeKey("name")
      .writeString(extractFunctionName(launch.kernel));
  json.writeKey("fullyQualifiedName")
      .writeString(launch.kernel)
      .writeKey("kind")
      .writeString("function")
      .close('}')
      .close(']')
      .close('}')
      .close(']');
  std::size_t id = 0;
  json.writeKey("relatedLocations")
      .writeObjects(lines | std::views::drop(1), [&](const FindingLocation* location) {
        writePhysicalLocation(json.writeKey("id").writeCount(++id), location->file, location->line);
      });
  json.writeKey("properties")
      .open('{')
      .writeKey("report")
      .writeString(launch.reportPath)
      .writeKey("launch")
      .writeCount(launch.launchIndex);
  json.writeKey("remedy")
      .writeStringOrNull(finding.remedy)
      .writeKey("gain_pct")
      .writeNumber(finding.gain.percent);
  writeLimiterAfter(json.writeKey("limiter_after"), finding.gain);
  json.close('}').close('}');
}

}  // namespace

std::string formatSarifLog(std::span<const LaunchFindings> launches, std::string_view toolVersion) {
  std::map<std::string, std::string> titleByRule;
  for (const LaunchFindings& launch : launches) {
    for (const Finding& finding : launch.findings)
      titleByRule.try_emplace(finding.rule, finding.title);
  }
  std::string out;
  JsonWriter json(out);
  json.open('{')
      .writeKey("$schema")
      .writeString("https://json.schemastore.org/sarif-2.1.0.json")
      .writeKey("version")
      .writeString("2.1.0");
  json.writeKey("runs").open('[').open('{').writeKey("tool").open('{').writeKey("driver").open('{');
  json.writeKey("name").writeString("Stallscope").writeKey("version").writeString(toolVersion);
  json.writeKey("rules").writeObjects(titleByRule, [&](const auto& rule) {
    writeSarifMessage(json.writeKey("id").writeString(rule.first), "shortDescription", rule.second);
  });
  json.close('}').close('}').writeKey("results").open('[');
  for (const LaunchFindings& launch : launches) {
    for (const Finding& finding : launch.findings) writeSarifResult(json, launch, finding);
  }
  json.close(']').close('}').close(']').close('}');
  return out + '\n';
}

}  // namespace stallscope
