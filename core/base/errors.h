#pragma once

#include <stdexcept>
#include <stop_token>
#include <string>

namespace stallscope {

/// Invalid input. what() returns "file: location: cause".
class InputError : public std::runtime_error {
 public:
  /// `location` is, for example, "line 3" or "byte 120"; empty for the whole file.
  InputError(const std::string& file, const std::string& location, const std::string& cause)
      : std::runtime_error(file + ": " + (location.empty() ? "" : location + ": ") + cause) {}
};

/// Thrown by work whose stop token was triggered.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

inline void throwIfStopped(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Cancelled();
}

}  // namespace stallscope
