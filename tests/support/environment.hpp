#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace rimando::test {

/// A file of the repository.
std::filesystem::path source_path(std::string_view relative);

/// A file under `$RIMANDO_DATA`. Skips the test, visibly, when that is not set.
std::filesystem::path data_path(std::string_view relative);

/// A fresh folder that is removed with the object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(std::string_view name = {}) const;
  /// Writes the bytes as they are, and gives the path.
  std::string write(std::string_view name, std::string_view bytes) const;  // NOLINT(*-nodiscard)

 private:
  std::filesystem::path folder_;
};

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs any program. `environment` holds NAME=value pairs to add.
Outcome run_program(const std::string& program, const std::vector<std::string>& arguments,
                    std::string_view input = {}, const std::vector<std::string>& environment = {});

/// The real `rimando`, which lies beside the core.
std::string rimando_path();

/// Runs the real `rimando` in the same way.
Outcome run_rimando(const std::vector<std::string>& arguments, std::string_view input = {},
                    const std::vector<std::string>& environment = {});

/// Skips the test if `probe`, a run with `device: cuda`, found no GPU and none is required.
void skip_without_gpu(const Outcome& probe);

}  // namespace rimando::test
