#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rimando/document.hpp"
#include "rimando/io.hpp"
#include "rimando/plugin.hpp"

namespace rimando {

using DocumentSink = std::function<void(Document)>;

/// Writes the documents of one file, and so may number entities across them.
class RIMANDO_API Writer {
 public:
  Writer() = default;
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  virtual ~Writer();

  /// The bytes of the next document.
  virtual std::string write(const Document& document) = 0;
  /// The bytes that stand for a record with an `error`; by default none.
  virtual std::string write_failure(const Document& record);
  /// What closes the file; by default nothing.
  virtual std::string finish();
};

class RIMANDO_API Format : public Plugin {
 public:
  static constexpr std::string_view kind = "format";
  ~Format() override;

  /// How much the opening of a file looks like this format: 0 not at all, 100 surely.
  [[nodiscard]] virtual int recognise(std::string_view opening) const = 0;
  /// Hands over each document as soon as it is whole. Throws `Error` with file and line.
  virtual void read(Input& input, const DocumentSink& sink) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Writer> writer() const = 0;
};

/// Reads with the named format, or with the one that the content shows when `format` is empty.
void read_documents(Input& input, std::string_view format, const DocumentSink& sink);
std::vector<Document> read_documents(const std::filesystem::path& file,
                                     std::string_view format = {});

}  // namespace rimando
