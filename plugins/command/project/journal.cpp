#include "journal.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "rimando/cache.hpp"

namespace rimando::project {
namespace {

using Json = nlohmann::json;

Json to_json(const MarkedText& sentence) {
  Json marks = Json::array();
  for (const std::optional<ByteRange>& mark : sentence.marks) {
    marks.push_back(mark ? Json::array({mark->begin, mark->end}) : Json());
  }
  return {{"text", sentence.text}, {"marks", std::move(marks)}};
}

MarkedText from_json(const Json& entry) {
  MarkedText sentence{.text = entry.at("text")};
  for (const Json& mark : entry.at("marks")) {
    sentence.marks.push_back(mark.is_null() ? std::nullopt
                                            : std::optional(ByteRange{mark.at(0), mark.at(1)}));
  }
  return sentence;
}

}  // namespace

Journal::Journal(std::filesystem::path file, std::string translator)
    : file_(std::move(file)), translator_(std::move(translator)) {
  std::ifstream in(file_);
  bool ends_mid_line = false;
  for (std::string line; std::getline(in, line);) {
    ends_mid_line = in.eof();
    try {
      const Json entry = Json::parse(line);
      entries_.insert_or_assign(entry.at("source"), from_json(entry));
    } catch (const Json::exception&) {
      continue;
    }
  }
  out_.open(file_, std::ios::app);
  out_ << (ends_mid_line ? "\n" : "");
}

const MarkedText* Journal::find(const MarkedText& source) const {
  const auto entry = entries_.find(key_of(source));
  return entry != entries_.end() && has_sound_marks(entry->second, source.marks.size())
             ? &entry->second
             : nullptr;
}

void Journal::add(const MarkedText& source, const MarkedText& translation) {
  Json entry = to_json(translation);
  entry["source"] = key_of(source);
  if (!(out_ << entry.dump() << '\n' << std::flush)) {
    throw Error({file_}, "cannot write this file", "check the folder's rights and free space");
  }
  entries_.insert_or_assign(entry["source"], translation);
}

std::string Journal::key_of(const MarkedText& source) const {
  return digest({translator_, to_json(source).dump()});
}

bool has_sound_marks(const MarkedText& sentence, std::size_t count) {
  const std::string& text = sentence.text;
  const auto is_edge = [&](std::uint32_t offset) {
    return offset <= text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) != 0x80U;
  };
  return sentence.marks.size() == count && std::ranges::all_of(sentence.marks, [&](auto mark) {
           return !mark || (mark->begin <= mark->end && is_edge(mark->begin) && is_edge(mark->end));
         });
}

}  // namespace rimando::project
