// What comes back from an earlier run or from another program.
#include <optional>
#include <utility>
#include <vector>

#include "batch/journal.hpp"
#include "document/serial.hpp"
#include "fuzz/target.hpp"
#include "translator/apertium/stream.hpp"
#include "translator/command/tags.hpp"

namespace rimando::fuzz {
namespace {

/// The cache's checksum is not in the way.
bool try_cached_document(const Case& input) {
  Document document;
  try {
    from_bytes(std::string(input.bytes), document);
  } catch (const Error&) {
    return false;
  }
  const std::string bytes = to_bytes(document);
  from_bytes(bytes, document);
  expect(to_bytes(document) == bytes, "a cached document comes back the same");
  return true;
}

/// Whatever a killed shard left, the entry that its rerun adds is read.
void try_journal(const Case& input) {
  const std::filesystem::path file = put_file(input, "journals/shard", input.bytes);
  batch::JournalReader reader(file.parent_path());
  reader.read_on([](Hash /*receipt*/, const std::string& /*name*/) {});
  constexpr Hash receipt = 0xabc;
  batch::Journal(file).add(receipt, "story.txt");
  std::vector<std::pair<Hash, std::string>> added;
  reader.read_on([&](Hash own, const std::string& name) { added.emplace_back(own, name); });
  expect(added == decltype(added){{receipt, "story.txt"}}, "a journal gives just its new entry");
}

bool check_marks(const std::optional<MarkedText>& result, const MarkedText& source) {
  if (!result) {
    return false;
  }
  const std::string_view text = result->text;
  expect(is_utf8(text), "a translation is UTF-8");
  expect(result->marks.size() == source.marks.size(), "a translation has its source's marks");
  for (const std::optional<ByteRange>& mark : result->marks) {
    expect(!mark || (mark->begin <= mark->end && mark->end <= text.size() &&
                     is_utf8(text.substr(0, mark->begin)) && is_utf8(text.substr(mark->end))),
           "a mark spans whole characters of the translation");
  }
  return true;
}

bool try_translation(const Case& input) {
  const MarkedText source{"Ann saw her old dog",
                          {ByteRange{0, 3}, ByteRange{8, 19}, ByteRange{8, 11}, std::nullopt}};
  const bool as_tags =
      check_marks(translation::read_tags(input.bytes, 1, source.marks.size()), source);
  return check_marks(translation::NumberedSentence(source, 1).read(input.bytes), source) || as_tags;
}

}  // namespace

void add_exchanges(Targets& targets) {
  targets["records"] = [](const Case& input) {
    try_journal(input);
    return try_cached_document(input);
  };
  targets["translations"] = try_translation;
}

}  // namespace rimando::fuzz
