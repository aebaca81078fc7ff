#include <zlib.h>
#include <zstd.h>

#include "core/read/text/numbers.h"
#include "tests/core/read/read_support.h"

namespace stallscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kDetailsHeader =
    "ID;Kernel Name;Section Name;Metric Name;Metric Unit;Metric Value\n";

std::string compressWithZstd(const std::string& bytes) {
  std::string compressed(ZSTD_compressBound(bytes.size()), '\0');
  compressed.resize(
      ZSTD_compress(compressed.data(), compressed.size(), bytes.data(), bytes.size(), 1));
  return compressed;
}

std::string compressWithGzip(const std::string& bytes) {
  const TemporaryDirectory directory;
  gzFile file = gzopen(directory.getPath("a.gz").c_str(), "wb");
  gzwrite(file, bytes.data(), static_cast<unsigned>(bytes.size()));
  gzclose(file);
  return readFileContent(directory.getPath("a.gz"));
}

std::string replaceEachCharacter(const std::string& text, char target,
                                 const std::string& replacement) {
  std::string result;
  for (const char c : text) result += c == target ? replacement : std::string(1, c);
  return result;
}

TEST(Spellings, EveryTextFormatAcceptsEveryEncodingAndCompression) {
  const std::vector<Launch> demo = makeDemoLaunches();
  const std::vector<Launch> launches = {demo[6], demo[7]};
  for (const ReportWriter writer :
       {writeRawCsv, writeDetailsCsv, writeGuiCsv, writeTerminalText, writeSourceCsv,
        writePerUnitCsv, writeAmdWideCsv, writeAmdLongCsv}) {
    std::string clean = writeReportToString(writer, launches);
    if (clean.starts_with("\xEF")) clean.erase(0, 3);
    std::string utf16 = "\xFF\xFE";
    for (const char c : clean) utf16.append(1, c).append(1, '\0');
    const auto computeDigest = [](const ReportPtr& report) {
      std::string text = report->format + std::to_string(report->notices.size());
      for (std::size_t i = 0; i < report->launches.size(); ++i) {
        const Launch launch = report->loadLaunch(i);
        text += writeReportToString(writeGuiCsv, std::vector{launch}) +
                writeReportToString(writePerUnitCsv, std::vector{launch});
        if (launch.samples) text += writeReportToString(writeSourceCsv, std::vector{launch});
      }
      return text;
    };
    const std::string expected = computeDigest(readText(clean));
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + clean, utf16, replaceEachCharacter(clean, '\n', "\r\n"),
          replaceEachCharacter(clean, '\n', "\r"),
          "epoch 1, \"loss\n" +
              replaceEachCharacter(clean, '\n', "\n\n==PROF== Profiling \"k\": 0%\n"),
          compressWithGzip(clean), compressWithZstd(clean)}) {
      EXPECT_TRUE(computeDigest(readText(variant)) == expected) << variant.substr(0, 120);
    }
    EXPECT_EQ(readText(clean + clean)->launches.size(),
              writer == writeAmdLongCsv || writer == writePerUnitCsv ? 2U : 4U)
        << clean.substr(0, 120);
  }
}

TEST(Spellings, NumbersOfAnyLocale) {
  for (const auto* text :
       {"1,234,567.5", "12,34,567.5", "1'234'567.5", "1 234 567.5", "1.2345675e+06"}) {
    EXPECT_EQ(parseNumber(text, DecimalMark::Point), 1'234'567.5) << text;
  }
  EXPECT_EQ(parseNumber("1.234.567,5", DecimalMark::Comma), 1'234'567.5);
  EXPECT_EQ(parseNumber("1\u202F234,5", DecimalMark::Comma), 1234.5);
  EXPECT_EQ(parseNumber("13.317280", DecimalMark::Point, 6), 13'317'280);
  EXPECT_EQ(parseUnsignedInteger("1.2E+06"), 1'200'000U);
  EXPECT_FALSE(parseNumber("12,34", DecimalMark::Point));
  EXPECT_FALSE(parseNumber("1.234", DecimalMark::Detect));
}

TEST(Spellings, DecimalMarkIsDecidedForTheWholeFile) {
  const std::string ambiguous =
      std::string(kDetailsHeader) + "0;k;GPU Speed Of Light Throughput;Duration;us;1.234\n";
  EXPECT_THAT(getReadError(ambiguous), HasSubstr("line 2: \"1.234\" is ambiguous"));
  EXPECT_EQ(readText(ambiguous, {.decimalMark = DecimalMark::Point})
                ->loadLaunch(0)
                .durationNs.getNumber(),
            1234);
  const ReportPtr disambiguated =
      readText(ambiguous + "1;k;GPU Speed Of Light Throughput;DURATION;msecond;2,5\n");
  EXPECT_EQ(disambiguated->loadLaunch(0).durationNs.getNumber(), 1'234'000);
  EXPECT_EQ(disambiguated->loadLaunch(1).durationNs.getNumber(), 2'500'000);
  EXPECT_EQ(readText(std::string(kDetailsHeader) + "0;k;;gpu__time_duration.sum;ns;2,528\n")
                ->loadLaunch(0)
                .durationNs.getNumber(),
            2528);
}

TEST(Spellings, SpreadsheetMayRewriteNamesAndCapability) {
  const ReportPtr report = readText(
      "ID;Kernel Name;CC;Metric Name;Metric Value\n"
      "0;k(a, b);8,9;nvlink__dev0Id;1\n"
      "0;k(a,\u00A0b);8,9;SM__WARPS.SUM;2\n");
  EXPECT_THAT(report->kernels, ElementsAre("k(a, b)"));
  EXPECT_EQ(getLaunchMetric(report, 0, "nvlink__dev0Id"), 1);
  EXPECT_EQ(getLaunchMetric(report, 0, "sm__warps.sum"), 2);
  EXPECT_EQ(getLaunchMetric(report, 0, "device__attribute_compute_capability_minor"), 9);
}

TEST(Spellings, QuotedCellMayContainNewlineAndUnmatchedQuoteDropsNoRows) {
  const ReportPtr report = readText(
      "ID,Note,\"Kernel\r\nName\",sm__warps.sum\n,,,warp\n"
      "0,\"one\n\n\"\"two\"\"\",a,1\n"
      "loss,\"high\n"
      "1,,b,2\n"
      "\"2\",\"\",\"c(int,\nint)\",\"3\"\n");
  EXPECT_THAT(report->kernels, ElementsAre("a", "b", "c(int, int)"));
  EXPECT_TRUE(report->notices.empty());
  EXPECT_EQ(getLaunchMetric(report, 0, "sm__warps.sum"), 1);
  EXPECT_EQ(getLaunchMetric(report, 2, "sm__warps.sum"), 3);
}

TEST(Spellings, RawPageWithoutUnitsIsRejectedUnlessDurationIsInteger) {
  const std::string header = "ID,Kernel Name,gpu__time_duration.sum\n";
  EXPECT_THAT(getReadError(header + "0,k,13.32\n"), HasSubstr("row of units"));
  EXPECT_THAT(getReadError(header + "0,k,13.32\n,,ms\n"), HasSubstr("row of units"));
  EXPECT_THAT(getReadError(header + ",,ticks\n0,k,13\n"), HasSubstr("no known unit"));
  EXPECT_EQ(readText(header + ",,ns\n0,k,13.5\n")->loadLaunch(0).durationNs.getNumber(), 13.5);
  EXPECT_EQ(readText(header + "0,k,13320\n")->loadLaunch(0).durationNs.getNumber(), 13320);
}

TEST(Spellings, RawAndDetailsPagesInOneFileAreRejected) {
  const std::string raw = writeReportToString(writeRawCsv, makeDemoLaunches());
  const std::string details = writeReportToString(writeDetailsCsv, makeDemoLaunches());
  EXPECT_THAT(getReadError(raw + details), HasSubstr("a file of its own"));
  EXPECT_THAT(getReadError(details + raw), HasSubstr("a file of its own"));
}

TEST(Spellings, ProgramOutputInsideATerminalTableIsNoRow) {
  const std::string clean = writeReportToString(writeTerminalText, makeDemoLaunches());
  const auto computeDigest = [](const std::string& text) {
    return writeReportToString(writeGuiCsv, std::vector{readText(text)->loadLaunch(0)});
  };
  EXPECT_EQ(computeDigest(replaceEachCharacter(clean, '\n', "\nloss  0.25\n")),
            computeDigest(clean));
}

TEST(Spellings, LabelCountsOnlyWithinItsSection) {
  const ReportPtr report = readText(std::string(kDetailsHeader) +
                                    "0;k;GPU Speed Of Light Throughput;Memory Throughput;%;19.5\n"
                                    "0;k;Memory Workload Analysis;Memory Throughput;Gbyte/s;2.5\n"
                                    "0;k;Mine;Memory Throughput;cycle/usecond;3\n");
  EXPECT_EQ(getLaunchMetric(report, 0,
                            "gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed"),
            19.5);
  EXPECT_EQ(getLaunchMetric(report, 0, "dram__bytes.sum.per_second"), 2.5e9);
  EXPECT_EQ(getLaunchMetric(report, 0, "Mine/Memory Throughput"), 3e6);
}

TEST(Spellings, CommandLineSourcePageGivesInstructions) {
  const std::string page =
      "\"Address\",\"Source\",\"# Samples\",\"stall_lg\",\"Address Space\"\n"
      "\"0x7f00\",\"MOV R1\",\"0\",\"0\",\"-\"\n"
      "\"0x7f10\",\"STG.E\",\"1,200\",\"1,100\",\"Global\"\n";
  const ReportPtr report =
      readText("\"Kernel Name\",\"a__b\"\n" + page + "\"Kernel Name\",\"c\"\n" + page);
  EXPECT_THAT(report->kernels, ElementsAre("a__b", "c"));
  const Launch launch = report->loadLaunch(1);
  const SourceSite store = extractSourceProfile(launch).sites.at(1);
  EXPECT_EQ(store.offset, 16U);
  EXPECT_EQ(store.samples, 1200);
  EXPECT_EQ(store.space, MemorySpace::Global);
  EXPECT_THAT(extractSourceProfile(launch).reasons, ElementsAre("lg_throttle"));
}

TEST(Spellings, CompressedReportOpensAndDecompressionBombIsRejected) {
  EXPECT_EQ(readText(compressWithZstd(writeReportToString(writeNcuRep, makeDemoLaunches())))
                ->launches.size(),
            10U);
  const std::string frame = compressWithZstd(std::string(1 << 20, 'x'));
  std::string bomb;
  for (int i = 0; i < 10'000; ++i) bomb += frame;
  EXPECT_THAT(getReadError(bomb), HasSubstr("500 times"));
}

}  // namespace
}  // namespace stallscope
