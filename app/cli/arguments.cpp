#include "app/cli/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>
#include <map>

#include "core/config/config.h"
#include "core/model/block_size.h"

namespace stallscope {
namespace {

/// An option that may be repeated, and takes one value each time.
template <typename Values>
CLI::Option* addRepeatableOption(CLI::App& command, const std::string& name, Values& values,
                                 const std::string& type, const std::string& description) {
  return command.add_option(name, values, description)->type_name(type)->allow_extra_args(false);
}

void addSelectionOptions(CLI::App& command, Arguments& arguments) {
  addRepeatableOption(command, "--launch", arguments.launches, "N",
                      "Only this launch: its position in the file, from 0")
      ->delimiter(',')
      ->check([](const std::string& text) {
        return text.find_first_not_of("0123456789") == std::string::npos
                   ? ""
                   : "expected a whole number from 0";
      });
  command.add_option("--kernel", arguments.kernel, "Only kernels whose name contains a match")
      ->type_name("REGEX");
  command.add_option("--range", arguments.origin[0], "Only launches in an NVTX range with a match")
      ->type_name("REGEX");
  command.add_option("--process", arguments.origin[1], "Only launches of a process with a match")
      ->type_name("REGEX");
  command.add_option("--stream", arguments.origin[2], "Only launches in this stream")
      ->type_name("N");
}

/// The format that the extension of `output` names, if it is among `formats`; otherwise "text".
std::string inferOutputFormat(const std::string& output, const std::vector<std::string>& formats) {
  std::string extension =
      CLI::detail::to_lower(output.substr(std::min(output.rfind('.'), output.size())));
  if (extension == ".md") extension = ".markdown";
  if (extension == ".htm") extension = ".html";
  return !extension.empty() && std::ranges::contains(formats, extension.substr(1))
             ? extension.substr(1)
             : "text";
}

CLI::App& addCommand(CLI::App& app, Arguments& arguments, const std::string& name,
                     const std::string& description, const std::vector<std::string>& formats) {
  CLI::App& command = *app.add_subcommand(name, description);
  command
      .add_option("--format", arguments.format,
                  "What to write (default: by the extension of -o, else text)")
      ->transform(CLI::IsMember(formats, CLI::ignore_case));
  command.add_option("-o,--output", arguments.output, "Write to this file, not to standard output")
      ->type_name("FILE");
  command.final_callback([&command, &arguments, formats] {
    if (command.count("--format") == 0)
      arguments.format = inferOutputFormat(arguments.output, formats);
  });
  if (name == "lint" || name == "history") return command;
  command.add_flag("--no-source", arguments.omitsSource, "Leave source text out of the output");
  if (name != "run") addSelectionOptions(command, arguments);
  command.add_option("--gpu", arguments.gpu, "Only launches on this GPU")->type_name("N");
  addRepeatableOption(command, "--config", arguments.configs, "DIR",
                      "Your own YAML: a folder or a file")
      ->check(CLI::ExistingPath);
  command
      .add_option("--decimal", arguments.decimal, "The decimal mark of a file that leaves it open")
      ->check(CLI::IsMember({"point", "comma"}));
  addRepeatableOption(command, "--sysinfo", arguments.deviceOverrides, "NAME=VALUE",
                      "Replace a column of an AMD sysinfo.csv");
  if (name != "compare")
    command
        .add_option(
            "FILE", arguments.files,
            name == "run" ? "Traces of whole runs" : "Reports, folders, or - for standard input")
        ->required();
  return command;
}

void addBlockOption(CLI::App& command, Arguments& arguments) {
  const auto parseBlock = [&arguments](const std::string& text) {
    const std::optional<Extent> block = parseBlockSize(text);
    if (!block)
      throw CLI::ValidationError("--block",
                                 "expected X, X,Y or X,Y,Z, with 1 to 1024 threads in all");
    arguments.block = *block;
  };
  command
      .add_option_function<std::string>("--block", parseBlock,
                                        "The threads of a block, for a .cubin")
      ->type_name("X,Y,Z");
}

void addSetOption(CLI::App& command, LaunchOverrides& overrides) {
  const auto parseSettings = [&overrides](const std::vector<std::string>& settings) {
    const std::map<std::string, std::optional<int>*> fieldByName = {
        {"block_size", &overrides.blockSize},
        {"registers", &overrides.registersPerThread},
        {"shared_bytes", &overrides.sharedBytesPerBlock}};
    for (const std::string& setting : settings) {
      const std::string name = setting.substr(0, setting.find('='));
      if (!fieldByName.contains(name))
        throw CLI::ValidationError(
            "--set",
            "unknown name \"" + name + "\"; expected block_size, registers or shared_bytes");
      const std::string_view text =
          std::string_view(setting).substr(std::min(name.size() + 1, setting.size()));
      int value = 0;
      if (std::from_chars(text.begin(), text.end(), value) !=
          std::from_chars_result{text.end(), {}})
        throw CLI::ValidationError(
            "--set",
            "expected " + name + "=N with a 32-bit integer N, but got \"" + setting + "\"");
      *fieldByName.at(name) = value;
    }
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--set", parseSettings, "Launch with this block_size, registers or shared_bytes")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
}

void addAttachOption(CLI::App& command, Arguments& arguments) {
  addRepeatableOption(command, "--attach", arguments.links, "K=[REPORT:]N",
                      "Launch N is a profile of the run's kernel K, whatever their names");
}

void addRunPartOptions(CLI::App& command, Arguments& arguments) {
  const std::array options = {
      command
          .add_option("--from", arguments.from,
                      "Only the run from this time after its first GPU event, such as 84ms")
          ->type_name("TIME"),
      command.add_option("--to", arguments.to, "Only the run up to this time")->type_name("TIME"),
      command.add_flag("--steady", arguments.steadyState,
                       "Only the steady state of the run, without its start-up")};
  if (CLI::Option* run = command.get_option_no_throw("--run")) {
    for (CLI::Option* option : options) option->needs(run);
  }
}

void addNormalizeOption(CLI::App& command, Arguments& arguments, const std::string& defaultMode) {
  command
      .add_option("--normalize", arguments.normalize,
                  "What counts are divided by (default: " + defaultMode + ")")
      ->check(CLI::IsMember({"per_wave", "per_cycle", "per_second", "per_kernel"}));
}

}  // namespace

std::variant<Arguments, int> parseArguments(int argumentCount, char** values) {
  Arguments arguments;
  CLI::App app("Tells why a GPU kernel is slow, on which line, and what to change.",
               "stallscope-cli");
  app.set_version_flag("--version", "stallscope-cli " STALLSCOPE_VERSION);
  app.require_subcommand(0, 1);
  addCommand(app, arguments, "list", "The launches, with kernel, device and duration",
             {"text", "json", "csv", "markdown", "html"})
      .add_flag("--origins", arguments.origins, "Add the NVTX range, process and stream of each");
  addCommand(app, arguments, "metrics", "The raw metrics, in base units", {"text", "json", "csv"})
      .add_option("--metric", arguments.metricPattern, "Only metrics whose name contains a match")
      ->type_name("REGEX");

  CLI::App& analyze =
      addCommand(app, arguments, "analyze", "The verdict, findings, stall tree and imbalance",
                 {"text", "json", "markdown", "html", "svg", "sarif"});
  analyze.add_flag("--brief", arguments.isBrief,
                   "Only the verdict, the model, the findings and the notices");
  addRepeatableOption(
      analyze, "--fail-if", arguments.failIf, "EXPR",
      "Exit with 1 if this holds for a launch, such as \"finding.register_spills > 10\"");
  addRepeatableOption(analyze, "--source", arguments.sources, "CSV",
                      "A source page export or per-unit CSV to attach");
  addRepeatableOption(analyze, "--source-root", arguments.sourceRoots, "DIR",
                      "Where to look for source files")
      ->check(CLI::ExistingDirectory);
  analyze.add_flag("--call-sites", arguments.callSites,
                   "Count inlined code towards the line that calls it");

  addBlockOption(analyze, arguments);
  analyze.add_flag("--each", arguments.eachLaunch,
                   "Print each selected launch, not a summary of each kernel");
  analyze.add_option("--run", arguments.run, "Weigh the findings by this trace of a whole run")
      ->type_name("FILE");
  addAttachOption(analyze, arguments);
  addRunPartOptions(analyze, arguments);

  CLI::App& whatIf = addCommand(app, arguments, "whatif",
                                "The predicted time after changes; by default, the best plan",
                                {"text", "json", "markdown", "html"});
  addRepeatableOption(whatIf, "--apply", arguments.appliedChanges, "RULE[:REMEDY]",
                      "Make the change that this rule advises");
  addSetOption(whatIf, arguments.launchOverrides);
  addRepeatableOption(whatIf, "--source", arguments.sources, "CSV",
                      "A source page export to attach");

  CLI::App& code =
      addCommand(app, arguments, "code", "Loops and instructions, with the cause of each wait",
                 {"text", "json", "markdown", "html"});
  addRepeatableOption(code, "--source", arguments.sources, "CSV", "A source page export to attach");
  addBlockOption(code, arguments);

  CLI::App& table = addCommand(app, arguments, "table", "Metric tables over the selected launches",
                               {"text", "json", "csv", "markdown", "html"});
  addRepeatableOption(table, "--table", arguments.tables, "ID",
                      "Only this table or panel, such as 702 or 700")
      ->delimiter(',');
  addNormalizeOption(table, arguments, "per_wave");
  table
      .add_option("--average", arguments.average,
                  "The ratio of totals (default), or the mean of each launch's ratio")
      ->check(CLI::IsMember({"totals", "launches"}));

  CLI::App& compare =
      addCommand(app, arguments, "compare", "What changed between two reports or runs",
                 {"text", "json", "markdown", "html"});
  compare.add_option("FILE", arguments.files, "The report before the change, and the one after it")
      ->required()
      ->expected(2);
  addRepeatableOption(compare, "--pair", arguments.pairs, "N:M",
                      "Compare launch N before with launch M after");
  addRepeatableOption(compare, "--fail-if", arguments.failIf, "EXPR",
                      "Exit with 1 if this holds for a kernel, such as \"speedup < 0.95\"");
  addRunPartOptions(compare, arguments);
  addNormalizeOption(compare, arguments, "per_kernel");

  CLI::App& series =
      addCommand(app, arguments, "series", "One kernel through its versions, in the order given",
                 {"text", "json", "csv", "markdown", "html"});
  addRepeatableOption(series, "--table", arguments.tables, "ID",
                      "Add this table or panel, or raw or all, with a column for each step")
      ->delimiter(',');
  addNormalizeOption(series, arguments, "per_kernel");

  CLI::App& run = addCommand(app, arguments, "run", "Where a real run's GPU time went",
                             {"text", "json", "markdown", "html"});
  addRepeatableOption(run, "--with", arguments.profiles, "REPORT",
                      "A profile of some of its kernels");
  addAttachOption(run, arguments);
  addRunPartOptions(run, arguments);
  run.add_option("--range", arguments.origin[0],
                 "Only the work launched in a range or step with a match")
      ->type_name("REGEX");
  addCommand(app, arguments, "history", "The measurements that the window has stored",
             {"text", "json", "markdown", "html"})
      .add_option("FILE", arguments.files, "Only those of this report's path")
      ->expected(0, 1);
  addCommand(app, arguments, "lint", "Faults in table, rule or quantity YAML", {"text", "json"})
      .add_option("PATH", arguments.files, "YAML files or folders")
      ->required();
  try {
    app.parse(argumentCount, values);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kExitSuccess : kExitBadInput;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return kExitBadInput;
  }
  arguments.command = app.get_subcommands().front()->get_name();
  return arguments;
}

}  // namespace stallscope
