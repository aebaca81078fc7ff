#include "core/source/kernel_parameters.h"

#include "core/base/demangle.h"
#include "core/base/i18n.h"
#include "core/base/utf8.h"
#include "core/source/kernel_names.h"
#include "core/source/kernel_signature.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxParsedSourceBytes = std::size_t{4} << 20;
constexpr std::size_t kMaxParameterLabelLength = 48;

std::vector<std::string> findNamesInSource(const Program& program, const std::string& kernel) {
  if (program.rows.empty()) return {};
  const SourcePosition entry = program.getSourcePosition(0, true);
  if (entry.file < 0) return {};
  const std::shared_ptr<const std::string>& text = program.files[entry.file].text;
  if (!text || text->size() > kMaxParsedSourceBytes) return {};
  return parseParameterNames(*text, extractFunctionName(kernel), entry.line);
}

}  // namespace

std::vector<KernelParameter> findKernelParameters(const Launch& launch) {
  if (!launch.program || launch.program->arguments.empty()) return {};
  const Program& program = *launch.program;
  // A profiler may print a template's parameter types as T1, T2; the mangled name has the types.
  const std::string symbol = program.functions.empty() ? "" : program.functions[0].name;
  const std::string demangled = demangleKernelName(symbol);
  const std::string& kernel = demangled != symbol ? demangled : launch.kernel;
  const std::vector<std::string> types = parseParameterTypes(kernel);
  const std::vector<std::string> names = findNamesInSource(program, kernel);
  const std::size_t count = program.arguments.size();
  std::vector<KernelParameter> parameters;
  parameters.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    const KernelArgument& argument = program.arguments[index];
    parameters.push_back(
        {argument.name.empty() && names.size() == count ? toValidUtf8(names[index]) : argument.name,
         types.size() == count ? types[index] : "", argument.bytes > sizeof(std::uint64_t)});
  }
  return parameters;
}

std::string formatArgumentLabel(std::span<const KernelParameter> parameters, int number) {
  std::string label = i18n("argument {0}", number);
  if (number < 1 || number > std::ssize(parameters)) return label;
  const KernelParameter& parameter = parameters[number - 1];
  if (!parameter.name.empty() && parameter.name.size() <= kMaxParameterLabelLength) {
    label = "`" + parameter.name + "`";
  } else if (!parameter.type.empty() && parameter.type.size() <= kMaxParameterLabelLength) {
    label += " (" + parameter.type + ")";
  }
  return parameter.isAggregate ? i18n("a member of {0}", label) : label;
}

}  // namespace stallscope
