#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/binary/sass/word.h"
#include "core/config/yaml/yaml_node.h"

// The primitives of the instruction table. Parsing throws YamlError at `errorNode`.
namespace stallscope::sass {

/// Bits that select a name, such as a rounding mode, or a number, such as a count of registers.
struct Field {
  BitField bits;
  std::vector<std::string> names;  ///< "?" where a value has no known name.
  std::vector<int> numbers;
  std::string pattern;  ///< Makes a name from the number.
  int addend = 0;
  int multiplier = 1;

  std::string decodeName(Word word) const;
  int decodeNumber(Word word) const;
};

using Fields = std::map<std::string, Field, std::less<>>;

/// A conjunction of tests, such as "sm>=80&76&form=1,4&!91". An empty condition is true.
class Condition {
 public:
  Condition() = default;
  Condition(std::string_view text, const Fields& fields, const YamlNode& errorNode);

  bool empty() const { return tests_.empty(); }
  bool matches(const EncodedInstruction& encoded) const {
    for (const Test& test : tests_) {
      if (!test.matches(encoded)) return false;
    }
    return true;
  }

 private:
  struct Test {
    enum class Kind : std::uint8_t { OneOf, PowerOfTwo, ArchitectureFrom };
    Kind kind = Kind::OneOf;
    bool negated = false;
    BitField bits;
    std::vector<std::uint64_t> values;

    bool matches(const EncodedInstruction& encoded) const;
  };
  static Test parseTest(std::string_view text, const Fields& fields, const YamlNode& errorNode);

  std::vector<Test> tests_;
};

/// The parts of `text` that are not empty.
std::vector<std::string_view> splitNonEmpty(std::string_view text, char separator = ' ');
/// Decimal, or hexadecimal after "0x".
std::uint64_t parseInteger(std::string_view text, const YamlNode& errorNode);
/// Such as "16-23 34-81". An empty text gives no field.
BitField parseBits(std::string_view text, const YamlNode& errorNode);
Field parseField(const YamlNode& node);
const Field& getFieldByName(std::string_view name, const Fields& fields, const YamlNode& errorNode);

}  // namespace stallscope::sass
