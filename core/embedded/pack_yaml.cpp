// A step of the build: pack_yaml OUTPUT ROOT FILE... writes the definition of getBuiltinYaml().
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "core/config/yaml/packed_yaml.h"
#include "core/config/yaml/yaml_parser.h"

int main(int argc, char** argv) try {
  std::string source =
      "#include \"core/config/yaml/packed_yaml.h\"\n"
      "std::span<const stallscope::PackedYaml> stallscope::getBuiltinYaml() {\n"
      "  static constexpr PackedYaml kFiles[] = {\n";
  for (int i = 3; i < argc; ++i) {
    std::ostringstream text;
    text << std::ifstream(argv[i], std::ios::binary).rdbuf();
    std::string bytes;
    stallscope::packYaml(stallscope::parseYaml(text.str(), argv[i]), bytes);
    const std::filesystem::path name = std::filesystem::path(argv[i]).lexically_relative(argv[2]);
    source += fmt::format(R"({{"{}", {{")", name.generic_string());
    for (const char byte : bytes) source += fmt::format("\\{:o}", static_cast<unsigned char>(byte));
    source += fmt::format("\", {}}}}},\n", bytes.size());
  }
  std::ofstream output(argv[1]);
  output << source << "  };\n  return kFiles;\n}\n";
  return output.flush() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
