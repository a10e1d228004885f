#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "io/descriptor.hpp"
#include "rimando/hash.hpp"

namespace rimando::batch {

/// In place of a receipt: the file failed, which says nothing of a result.
inline constexpr Hash failed = 0;
/// In place of a receipt: whatever comes to bear the result's name is the batch's own.
inline constexpr Hash claimed = 1;

/// What one shard has dealt with: for each file a null byte, a receipt in hexadecimal, and its
/// name. It is only appended to, so an entry that was cut short costs that one file.
class Journal {
 public:
  explicit Journal(const std::filesystem::path& file);

  /// Safe from any thread.
  void add(Hash receipt, std::string_view name);

 private:
  io::Descriptor file_;
};

/// Reads all the journals in a folder, which may be absent.
class JournalReader {
 public:
  explicit JournalReader(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Gives the entries that were added since the last call.
  void read_on(const std::function<void(Hash receipt, const std::string& name)>& entry);

 private:
  std::filesystem::path folder_;
  std::map<std::filesystem::path, std::size_t> offsets_;
};

}  // namespace rimando::batch
