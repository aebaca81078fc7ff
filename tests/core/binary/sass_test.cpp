#include <gmock/gmock.h>

#include <fstream>
#include <random>

#include "core/binary/sass/decoder.h"
#include "core/binary/sass/printer.h"
#include "core/binary/sass/table.h"
#include "core/binary/sass/text_parser.h"
#include "core/config/yaml/yaml_parser.h"
#include "tests/support/test_files.h"
#include "tests/support/test_seed.h"

namespace stallscope {
namespace {

/// The words in these tests are from the kernels in tests/kernels.
sass::EncodedInstruction parseEncodedHex(const std::string& hex, int architecture = 90,
                                         std::int64_t offset = 0) {
  return {{std::stoull(hex.substr(16), nullptr, 16), std::stoull(hex.substr(0, 16), nullptr, 16)},
          architecture,
          offset};
}

std::vector<Registers> toRegisterVector(const RegisterList& list) {
  return {list.begin(), list.end()};
}

TEST(Sass, DecodesALoadWithItsRegistersAndScoreboards) {
  const sass::EncodedInstruction word = parseEncodedHex("0000a2000c1e19000000000602037981");
  EXPECT_EQ(sass::disassembleWord(word), "LDG.E R3, desc[UR6][R2.64]");
  const Instruction load = sass::decodeInstruction(word);
  EXPECT_EQ(load.getSpace(), MemorySpace::Global);
  EXPECT_EQ(load.getOperation(), MemoryOperation::Load);
  EXPECT_EQ(load.accessBits, 32);
  EXPECT_THAT(toRegisterVector(load.writes),
              testing::ElementsAre(Registers{RegisterFile::Thread, 3, 1}));
  EXPECT_THAT(toRegisterVector(load.reads),
              testing::ElementsAre(Registers{RegisterFile::Thread, 2, 2},
                                   Registers{RegisterFile::Uniform, 6, 2}));
  EXPECT_EQ(load.scoreboards.writeMask, 0b100);
  EXPECT_EQ(load.scoreboards.readMask, 0b001);
  EXPECT_EQ(sass::decodeInstruction(parseEncodedHex("004fc800004000000000000003007220"))
                .scoreboards.waitMask,
            0b100);
}

TEST(Sass, GivesABranchItsTargetAndGuard) {
  const sass::EncodedInstruction word =
      parseEncodedHex("000fea000383fffffffffffc00e08947", 90, 0x220);
  EXPECT_EQ(sass::disassembleWord(word), "@!P0 BRA 0x1b0");
  const Instruction branch = sass::decodeInstruction(word);
  EXPECT_EQ(branch.getFlow(), Flow::Jump);
  EXPECT_EQ(branch.target, 0x1b0);
  EXPECT_TRUE(branch.conditional && branch.guardNegated);
}

TEST(Sass, GivesOperandsForEvaluation) {
  const std::vector<Operand> copy =
      sass::decodeOperands(parseEncodedHex("000fe8000b901c440080080006097fae"));
  ASSERT_EQ(copy.size(), 2);
  EXPECT_EQ(copy[0].value, 0x800);
  EXPECT_EQ(copy[1].kind, Operand::Kind::Address);
  EXPECT_EQ(copy[1].value, -0x800);
  EXPECT_EQ(copy[1].registers, (Registers{RegisterFile::Thread, 6, 2}));
}

TEST(Sass, ShowsAnUnknownWordAsHex) {
  const sass::EncodedInstruction word = parseEncodedHex("000fc000000000000000000000007fff");
  EXPECT_FALSE(sass::decodeInstruction(word).isKnown());
  EXPECT_EQ(sass::formatMnemonic(word), "");
  EXPECT_EQ(sass::disassembleWord(word), "0x000fc000000000000000000000007fff");
}

TEST(Sass, ExplainsEveryOpcode) {
  for (const sass::InstructionForm& row : sass::FormTable::getBuiltin().getForms()) {
    EXPECT_TRUE(row.opcode.description.ends_with('.')) << row.opcode.name;
  }
}

TEST(Sass, RefusesATableThatNamesAnUnknownOperand) {
  const std::vector documents{parseYaml("instructions: [{name: X, opcode: 1, operands: y}]", "t")};
  EXPECT_THROW(sass::FormTable{documents}, YamlError);
}

TEST(Sass, KeepsTheRegistersOfAnyWordWithinTheirFiles) {
  std::mt19937_64 random(getTestSeed());
  for (int i = 0; i < 20'000; ++i) {
    const sass::EncodedInstruction word{{random(), random()}, 70 + i % 51};
    const std::string text = sass::disassembleWord(word);
    for (const Instruction& instruction :
         {sass::decodeInstruction(word), sass::parseInstruction(text)}) {
      ASSERT_EQ(instruction.isKnown(), !text.starts_with("0x")) << text;
      for (const RegisterList& list : {instruction.reads, instruction.writes}) {
        for (const Registers registers : list) ASSERT_LE(registers.first + registers.count, 255);
      }
    }
  }
}

class SassListings : public testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_REAL_DATA();
    std::ifstream file(getDataPath("sass/instructions.tsv"));
    std::string architecture, offset, word, text;
    std::getline(file, text);
    while (file >> architecture >> offset >> word >> std::ws && std::getline(file, text)) {
      rows.emplace_back(
          parseEncodedHex(word, std::stoi(architecture.substr(3)), std::stoll(offset, nullptr, 16)),
          text);
    }
    ASSERT_GT(rows.size(), 15'000);
  }

  std::vector<std::pair<sass::EncodedInstruction, std::string>> rows;
};

TEST_F(SassListings, MatchInOpcodeAndText) {
  std::map<int, double> count;
  std::map<int, double> matching;
  for (const auto& [word, text] : rows) {
    const Instruction instruction = sass::decodeInstruction(word);
    ASSERT_TRUE(instruction.isKnown()) << text;
    const std::string_view mnemonic = sass::extractMnemonic(text);
    ASSERT_EQ(instruction.opcode->name, mnemonic.substr(0, mnemonic.find('.')));
    ++count[word.architecture];
    // Early Volta tools had no names for the IMAD that copies, adds or shifts; profilers have.
    const std::string actualText = sass::disassembleWord(word);
    const std::size_t alias = actualText.find("IMAD.") + 4;
    matching[word.architecture] +=
        actualText == text ||
        (word.architecture == 70 && instruction.opcode->name == "IMAD" &&
         actualText.substr(0, alias) +
                 actualText.substr(actualText.find_first_of(". ", alias + 1)) ==
             text);
  }
  for (const auto& [architecture, total] : count) {
    EXPECT_GE(matching[architecture] / total, 0.998) << architecture;
  }
}

TEST_F(SassListings, GiveTheSameInstructionAsTextAndAsWord) {
  std::size_t matchingRegistersCount = 0;
  std::size_t comparedCount = 0;
  for (std::size_t i = 0; i < rows.size(); i += 5, ++comparedCount) {
    const auto& [word, text] = rows[i];
    const Instruction decoded = sass::decodeInstruction(word);
    const Instruction parsed = sass::parseInstruction(text);
    ASSERT_EQ(parsed.getFlow(), decoded.getFlow()) << text;
    ASSERT_EQ(parsed.getSpace(), decoded.getSpace()) << text;
    ASSERT_EQ(parsed.accessBits, decoded.accessBits) << text;
    ASSERT_EQ(parsed.conditional, decoded.conditional) << text;
    if (decoded.getFlow() == Flow::Jump) {
      ASSERT_EQ(parsed.target, decoded.target) << text;
    }
    matchingRegistersCount += toRegisterVector(parsed.writes) == toRegisterVector(decoded.writes);
  }
  EXPECT_GE(matchingRegistersCount, comparedCount * 99 / 100);
}

}  // namespace
}  // namespace stallscope
