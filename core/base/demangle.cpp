#include "core/base/demangle.h"

#include <cxxabi.h>
#include <cstdlib>
#include <memory>
#include "core/base/utf8.h"

namespace stallscope {

std::string demangleKernelName(const std::string& mangled) {
  // The demangler recurses as deep as a name is long, and reads a plain "f" as a type.
  constexpr std::size_t kMaxMangledLength = 4096;
  if (!mangled.starts_with("_Z") || mangled.size() > kMaxMangledLength) return toValidUtf8(mangled);
  const std::unique_ptr<char, decltype(&std::free)> name(
      abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr), std::free);
  return toValidUtf8(name ? name.get() : mangled);
}

}  // namespace stallscope
