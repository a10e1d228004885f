#include "mode.hpp"

#include <fmt/format.h>

#include "common/formats/strings.hpp"
#include "common/translation/program.hpp"

namespace rimando::translation {

Mode::Mode(const std::filesystem::path& folder, const std::string& pair, double timeout)
    : timeout_(timeout), cure_("sudo apt-get install apertium apertium-" + pair) {
  const std::filesystem::path file = std::filesystem::absolute(folder / "modes" / (pair + ".mode"));
  if (std::error_code absent; !std::filesystem::is_regular_file(file, absent)) {
    throw TranslationError(
        TranslationError::Cause::missing,
        fmt::format("Apertium has no pair \"{}\": there is no {}", pair, file.string()), cure_);
  }
  // This makes every stage keep word-bound blanks, and start afresh at a NUL.
  before_tagger_ =
      formats::trim(run_program({"apertium-wblank-mode", "-z", file}, {}, timeout, cure_));
  const std::size_t begin = before_tagger_.find("| apertium-tagger ");
  const std::size_t end = before_tagger_.find('|', begin + 1);
  if (begin != std::string::npos && end != std::string::npos) {
    tagger_ = before_tagger_.substr(begin + 1, end - begin - 1);
    after_tagger_ = before_tagger_.substr(end + 1);
    before_tagger_.resize(begin);
  }
}

std::vector<std::string> Mode::translate(std::span<const std::string> sentences) const {
  std::vector<std::string> streams = run(before_tagger_, sentences);
  return tagger_.empty() ? streams : run(after_tagger_, tag(streams));
}

std::vector<std::string> Mode::run(const std::string& stages,
                                   std::span<const std::string> sentences) const {
  std::string input;
  for (const std::string& sentence : sentences) {
    input.append(sentence).push_back('\0');
  }
  // The shell reads only the mode. Its $1, -n, leaves unknown words unmarked.
  const std::string output = run_program({"bash", "-o", "pipefail", "-c", stages, "apertium", "-n"},
                                         input, timeout_, cure_);
  std::vector<std::string> streams;
  for (std::string_view rest = output; streams.size() < sentences.size();) {
    streams.emplace_back(formats::take(rest, '\0'));
  }
  return streams;
}

/// A word with a set of readings that the tagger was not trained on changes how it tags all later
/// sentences, for the worse. It reports such words with -d, so their sentences get a tagger each.
std::vector<std::string> Mode::tag(std::span<const std::string> sentences) const {
  const std::vector<std::string> reports = run(tagger_ + " -d 2>&1", sentences);
  std::vector<std::string> tagged(sentences.size());
  std::vector<std::size_t> places;
  std::vector<std::string> harmless;
  for (std::size_t index = 0; index < sentences.size(); ++index) {
    if (reports[index].find("new ambiguity class") == std::string::npos) {
      places.push_back(index);
      harmless.push_back(sentences[index]);
    } else {
      tagged[index] = run(tagger_, sentences.subspan(index, 1)).front();
    }
  }
  harmless = run(tagger_, harmless);
  for (std::size_t index = 0; index < places.size(); ++index) {
    tagged[places[index]] = std::move(harmless[index]);
  }
  return tagged;
}

}  // namespace rimando::translation
