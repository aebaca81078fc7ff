#include <QFile>
#include <QLineEdit>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "core/export/csv/csv_writer.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "widgets/charts/chart_card.h"

namespace stallscope {
namespace {

QStringList extractSortedPlaceholders(const QString& text) {
  static const QRegularExpression placeholder(R"(\{[\w.]+\}|%\d)");
  QStringList found;
  for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
    found << match.captured();
  found.sort();
  return found;
}

}  // namespace

TEST(Translations, KeepThePlaceholdersOfTheirSource) {
  for (const std::string language : {"de", "zh_CN"}) {
    QFile file(toQString(getRepositoryPath("translations/stallscope_" + language + ".ts")));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    QString source;
    int checkedCount = 0;
    for (QXmlStreamReader catalog(&file); !catalog.atEnd(); catalog.readNext()) {
      if (!catalog.isStartElement()) continue;
      if (catalog.name() == u"source") {
        source = catalog.readElementText();
      } else if (catalog.name() == u"translation") {
        EXPECT_TRUE(extractSortedPlaceholders(
                        catalog.readElementText(QXmlStreamReader::IncludeChildElements)) ==
                    extractSortedPlaceholders(source))
            << source.toStdString();
        ++checkedCount;
      }
    }
    EXPECT_GT(checkedCount, 1000);
  }
}

TEST_F(WindowTest, GermanWritesADecimalCommaExceptInCsv) {
  startApplication({writeFile("run.csv", makeSampleRawPage({{.durationNs = 1.25e6}})), "--language",
                    "de", "--view", "metrics"});
  EXPECT_THAT(getText("launchFacts"), HasSubstr("1,25 ms"));
  findWidget<QLineEdit>("metricSearch").setText("DRAM Throughput");
  EXPECT_THAT(dumpCells("metricTable"), HasSubstr("DRAM-Durchsatz"));
  showView("overview");
  EXPECT_THAT(formatCsv(findWidget<ChartCard>("time-by-kernel").getDataTable()),
              HasSubstr(",0.25"));
  startApplication({getPath("run.csv"), "--language", "en"});
  EXPECT_THAT(getText("launchFacts"), HasSubstr("1.25 ms"));
}

TEST_F(WindowTest, LabelsFromTheYamlFollowTheLanguage) {
  startApplication({"--demo", "--language", "zh_CN"});
  EXPECT_THAT(dumpCells("stallTree"), HasSubstr("无发射周期"));
  startApplication({"--demo", "--language", "en"});
  EXPECT_THAT(dumpCells("stallTree"), HasSubstr("No-issue cycles"));
}

}  // namespace stallscope
