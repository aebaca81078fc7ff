#include "core/history/measurement_file.h"

#include <filesystem>
#include <fstream>
#include <optional>
#include <system_error>

#include "core/base/errors.h"
#include "core/base/paths.h"
#include "core/history/compression.h"
#include "core/history/measurement_codec.h"
#include "core/history/wire_format.h"

namespace stallscope {

template <>
inline constexpr auto kWireFields<MeasurementParts> =
    std::tuple{&MeasurementParts::index, &MeasurementParts::counters, &MeasurementParts::program,
               &MeasurementParts::samples};

namespace {

constexpr std::string_view kMeasurementFileSignature = "stallscope-measurement 1\n";

}  // namespace

std::string encodeMeasurementFile(const Measurement& measurement) {
  return std::string(kMeasurementFileSignature) +
         compressFrame(encodeMeasurementMessage(measurement));
}

std::string encodeMeasurementMessage(const Measurement& measurement) {
  return encodeWireMessage(encodeMeasurement(measurement));
}

Measurement readMeasurementFile(const std::string& path, const std::string& reportPath) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(makePathFromUtf8(path), error);
  if (error) throw InputError(path, "", i18n("cannot be read: {0}", error.message()));
  std::ifstream stream(makePathFromUtf8(path), std::ios::binary);
  std::string bytes(kMeasurementFileSignature.size(), '\0');
  if (!stream.read(bytes.data(), std::ssize(bytes)) || bytes != kMeasurementFileSignature)
    throw InputError(path, "", i18n("is not a measurement that this version of Stallscope reads"));
  bytes.resize(size - bytes.size());
  stream.read(bytes.data(), std::ssize(bytes));
  const std::optional<std::string> message = decompressFrame(bytes);
  if (!message) throw InputError(path, "", i18n("a stored measurement is damaged"));
  return decodeMeasurementMessage(*message, path, reportPath);
}

Measurement decodeMeasurementMessage(std::string_view message, const std::string& path,
                                     const std::string& reportPath) try {
  return decodeMeasurement(decodeWireMessage<MeasurementParts>(message), reportPath, path);
} catch (const protozero::exception&) {
  throw InputError(path, "", i18n("a stored measurement is damaged"));
}

}  // namespace stallscope
