#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "rimando/file_lock.hpp"
#include "rimando/schema.hpp"

/// For formats in which a file holds one document, and the file's name is its id.
namespace rimando::formats {

struct DestinationOptions {
  std::string folder;
  std::string file;
};

void declare_destination_options(Schema<DestinationOptions>& schema);

/// Ids may be paths, and file systems allow 255 bytes.
std::string safe_name(std::string_view id);

/// A folder of documents that appears whole at `commit`, or not at all.
class DocumentFolder {
 public:
  /// Throws `Error` unless the folder is absent or empty.
  explicit DocumentFolder(const std::filesystem::path& folder);
  DocumentFolder(const DocumentFolder&) = delete;
  DocumentFolder& operator=(const DocumentFolder&) = delete;
  ~DocumentFolder();

  /// A safe and unused name for a document's files.
  std::string unused_stem(std::string_view id);
  /// The same, and an id that differs from it goes into NAME.id.
  std::string new_stem(std::string_view id);
  void write(const std::string& name, std::string_view bytes) const;
  void commit();

  [[nodiscard]] const std::filesystem::path& path() const { return folder_; }
  /// Where the files lie until `commit`.
  [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }

 private:
  std::filesystem::path folder_;
  std::filesystem::path temporary_;
  std::optional<FileLock> lock_;
  /// In lower case, since some file systems ignore case.
  std::map<std::string, std::size_t> stems_;
};

/// Throws `Error` when the options name one file, and `count` documents are too many for it.
void check_room(const DestinationOptions& destination, std::size_t count);

/// The path without its extension, and without a ".gz" after that.
std::filesystem::path without_extension(const std::filesystem::path& file);
/// What NAME.id holds, or else NAME.
std::string id_of_file(const std::filesystem::path& file);

}  // namespace rimando::formats
