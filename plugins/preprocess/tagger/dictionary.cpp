#include "dictionary.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

#include "rimando/error.hpp"

namespace rimando::tagger {
namespace {

constexpr unsigned set_bits = 24;
constexpr std::uint64_t set_mask = (1U << set_bits) - 1;
constexpr unsigned bucket_shift = 47;
constexpr std::size_t longest_ending = 6;
constexpr std::size_t common_lemma_count = 3;

std::uint64_t fingerprint(Hash word) { return mix(word, 0) & ~set_mask; }

Hash ending_hash(std::string_view key, std::size_t length, TagId tag) {
  return mix(hash(key.substr(key.size() - length)), tag);
}

void write_number(std::uint64_t number, std::vector<std::uint8_t>& bytes) {
  for (; number >= 0x80; number >>= 7U) {
    bytes.push_back(static_cast<std::uint8_t>(number | 0x80U));
  }
  bytes.push_back(static_cast<std::uint8_t>(number));
}

std::uint64_t read_number(const std::vector<std::uint8_t>& bytes, std::size_t& offset) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; offset < bytes.size() && shift < 64; shift += 7) {
    const std::uint8_t byte = bytes[offset++];
    number |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) {
      break;
    }
  }
  return number;
}

}  // namespace

class Dictionary::Builder {
 public:
  Builder(Dictionary& dictionary, const TagSet& tags) : dictionary_(dictionary), tags_(tags) {}

  void add(const Entry& entry, bool listed) {
    Option& option = option_of(entry);
    option.listed = option.listed || listed;
    if (!listed) {
      ++option.count;
      ++*option.lemma_count;
    }
  }

  void finish() {
    for (auto& [key, options] : options_) {
      add_word(hash(key), choose(key, options));
    }
    for (const auto& [ending, votes] : ending_votes_) {
      const auto best = std::ranges::max_element(votes, {}, &Votes::value_type::second);
      add_word(ending, {best->first});
    }
    // Common sets get the small numbers, which take fewer bytes.
    std::vector<const Sets::value_type*> order;
    for (const auto& set : sets_) {
      order.push_back(&set);
    }
    if (order.size() > set_mask) {
      throw Error("the lexicons have more kinds of word than the tagger can hold");
    }
    std::ranges::stable_sort(order, std::greater{}, [](auto* set) { return set->second.size(); });
    for (const auto* set : order) {
      for (const Hash word : set->second) {
        dictionary_.words_.push_back(fingerprint(word) | (dictionary_.set_starts_.size() - 1));
      }
      dictionary_.readings_.insert(dictionary_.readings_.end(), set->first.begin(),
                                   set->first.end());
      dictionary_.set_starts_.push_back(static_cast<std::uint32_t>(dictionary_.readings_.size()));
    }
    std::ranges::sort(dictionary_.words_);
  }

 private:
  struct Option {
    Reading reading;
    std::size_t* lemma_count = nullptr;
    std::size_t count = 0;
    bool listed = false;
  };
  using Votes = std::map<Reading, std::size_t>;
  using Sets = std::map<std::vector<Reading>, std::vector<Hash>>;

  Option& option_of(const Entry& entry) {
    auto shared = static_cast<std::size_t>(std::ranges::mismatch(entry.key, entry.lemma).in1 -
                                           entry.key.begin());
    while (shared > 0 && (static_cast<unsigned char>(entry.key[shared]) & 0xc0U) == 0x80) {
      --shared;
    }
    const auto [ending, added] =
        ending_ids_.try_emplace(entry.lemma.substr(shared), dictionary_.endings_.size());
    if (added) {
      dictionary_.endings_.push_back(ending->first);
    }
    const Reading reading{entry.tag, ending->second,
                          static_cast<std::uint16_t>(entry.key.size() - shared)};
    std::vector<Option>& options = options_[entry.key];
    if (const auto old = std::ranges::find(options, reading, &Option::reading);
        old != options.end()) {
      return *old;
    }
    const auto upos = static_cast<Hash>(tags_[entry.tag].upos);
    return options.emplace_back(reading, &lemma_counts_[mix(hash(entry.lemma), upos)]);
  }

  /// A treebank's reading must be no likely slip: a rare one gives way to the others.
  [[nodiscard]] bool is_credible(const Option& option, const std::vector<Option>& options) const {
    std::size_t total = 0;
    bool listed = false;
    for (const Option& other : options) {
      if (tags_[other.reading.tag].upos == tags_[option.reading.tag].upos) {
        total += other.count;
        listed = listed || other.listed;
      }
    }
    return listed ? option.count >= 3 && 3 * option.count >= total : 25 * option.count >= total;
  }

  std::vector<Reading> choose(const std::string& key, std::vector<Option>& options) {
    std::ranges::stable_sort(options, std::greater{}, [](const Option& option) {
      return std::pair(option.count, *option.lemma_count);
    });
    std::vector<Reading> readings;
    for (const Option& option : options) {
      Reading reading = option.reading;
      if (option.listed) {
        reading.evidence = *option.lemma_count >= common_lemma_count ? Evidence::common_lemma
                                                                     : Evidence::rare_lemma;
      } else if (!is_credible(option, options)) {
        continue;
      }
      reading.attested = option.count > 0 ? 1 : 0;
      readings.push_back(reading);
      if (option.count > 0 || reading.evidence == Evidence::common_lemma) {
        for (std::size_t length = std::max<std::size_t>(reading.removed, 1);
             length <= longest_ending && length + 2 < key.size(); ++length) {
          ++ending_votes_[ending_hash(key, length, reading.tag)][option.reading];
        }
      }
    }
    return readings;
  }

  void add_word(Hash word, const std::vector<Reading>& readings) {
    sets_[readings].push_back(word);
  }

  Dictionary& dictionary_;
  const TagSet& tags_;
  std::unordered_map<std::string, std::vector<Option>> options_;
  std::unordered_map<Hash, std::size_t> lemma_counts_;
  std::unordered_map<std::string, std::uint32_t> ending_ids_;
  std::unordered_map<Hash, Votes> ending_votes_;
  Sets sets_;
};

Dictionary::Dictionary(const std::vector<Entry>& listed, const std::vector<Entry>& seen,
                       const TagSet& tags)
    : endings_{""} {
  Builder builder(*this, tags);
  for (const Entry& entry : listed) {
    builder.add(entry, true);
  }
  for (const Entry& entry : seen) {
    builder.add(entry, false);
  }
  builder.finish();
  index();
}

Dictionary::Dictionary(BinaryReader& reader, const TagSet& tags)
    : set_starts_(reader.read_vector<std::uint32_t>()),
      readings_(reader.read_vector<Reading>()),
      endings_(reader.read_strings()) {
  reader.require(!set_starts_.empty() && std::ranges::is_sorted(set_starts_) &&
                     set_starts_.back() == readings_.size() && !endings_.empty(),
                 "the sets of readings");
  for (const Reading& reading : readings_) {
    reader.require(reading.tag < tags.size() && reading.added < endings_.size(), "a reading");
  }
  const auto bytes = reader.read_vector<std::uint8_t>();
  words_.reserve(bytes.size() / 4);
  std::uint64_t print = 0;
  std::uint64_t highest_set = 0;
  for (std::size_t offset = 0; offset < bytes.size();) {
    print += read_number(bytes, offset) << set_bits;
    const std::uint64_t set = read_number(bytes, offset) & set_mask;
    highest_set = std::max(highest_set, set);
    words_.push_back(print | set);
  }
  reader.require(highest_set + 1 < set_starts_.size(), "a word's readings");
  index();
}

void Dictionary::save(BinaryWriter& writer) const {
  writer.write_vector(set_starts_);
  writer.write_vector(readings_);
  writer.write_strings(endings_);
  std::vector<std::uint8_t> bytes;
  std::uint64_t previous = 0;
  for (const std::uint64_t word : words_) {
    write_number((word >> set_bits) - previous, bytes);
    write_number(word & set_mask, bytes);
    previous = word >> set_bits;
  }
  writer.write_vector(bytes);
}

void Dictionary::index() {
  buckets_.assign((~std::uint64_t{0} >> bucket_shift) + 2, 0);
  for (const std::uint64_t word : words_) {
    ++buckets_[(word >> bucket_shift) + 1];
  }
  std::partial_sum(buckets_.begin(), buckets_.end(), buckets_.begin());
}

std::span<const Reading> Dictionary::find(Hash word) const {
  const std::uint64_t print = fingerprint(word);
  const std::size_t bucket = print >> bucket_shift;
  for (std::size_t index = buckets_[bucket]; index < buckets_[bucket + 1]; ++index) {
    if ((words_[index] & ~set_mask) == print) {
      const std::size_t set = words_[index] & set_mask;
      return std::span(readings_).subspan(set_starts_[set],
                                          set_starts_[set + 1] - set_starts_[set]);
    }
  }
  return {};
}

Reading Dictionary::guess(std::string_view key, TagId tag) const {
  for (std::size_t length = std::min(longest_ending + 1, key.size()); length-- > 1;) {
    if (const auto readings = find(ending_hash(key, length, tag)); !readings.empty()) {
      return readings.front();
    }
  }
  return {.tag = tag};
}

std::string Dictionary::lemma(std::string_view key, const Reading& reading) const {
  std::string result(
      key.substr(0, key.size() - std::min<std::size_t>(reading.removed, key.size())));
  return result += endings_[reading.added];
}

}  // namespace rimando::tagger
