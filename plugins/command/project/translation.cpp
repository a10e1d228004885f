#include "translation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "common/formats/strings.hpp"
#include "rimando/log.hpp"

namespace rimando::project {
namespace {

using Cause = TranslationError::Cause;
using Batch = std::span<Passage* const>;

std::string_view fate_of(Cause cause) {
  switch (cause) {
    case Cause::missing:
      return "translator-missing";
    case Cause::hung:
      return "translator-hung";
    case Cause::died:
      return "translator-died";
    case Cause::mangled:
      break;
  }
  return "mark-up-mangled";
}

MarkedText marked(const Passage& passage) {
  MarkedText sentence{.text = passage.document.text};
  for (const CarriedMention& mention : passage.mentions) {
    sentence.marks.push_back(mention.span);
  }
  return sentence;
}

void adopt(Passage& passage, const MarkedText& translation) {
  passage.document.text = translation.text;
  for (std::size_t index = 0; index < passage.mentions.size(); ++index) {
    passage.mentions[index].span = translation.marks[index];
  }
}

class Batcher {
 public:
  /// `probe` is a sentence to test the translator with, until one is known to translate.
  Batcher(const Translator& translator, Journal& journal, int patience, MarkedText probe)
      : translator_(&translator),
        journal_(&journal),
        patience_(patience),
        probe_(std::move(probe)) {}

  void translate(Batch batch) {
    if (!given_up_.empty()) {
      for (Passage* passage : batch) {
        passage->fate = given_up_;
      }
      return;
    }
    try {
      attempt(batch);
      failures_in_a_row_ = 0;
    } catch (const TranslationError& error) {
      recover(batch, error);
    }
  }

 private:
  void attempt(Batch batch) {
    std::vector<MarkedText> sources;
    for (const Passage* passage : batch) {
      sources.push_back(marked(*passage));
    }
    const auto translations = translator_->translate(sources);
    if (translations.size() != sources.size()) {
      throw TranslationError(Cause::mangled, "the translator did not answer for each sentence");
    }
    for (std::size_t index = 0; index < batch.size(); ++index) {
      const std::optional<MarkedText>& translation = translations[index];
      if (!translation || !has_sound_marks(*translation, sources[index].marks.size())) {
        drop(*batch[index], fate_of(Cause::mangled), "its mark-up came back mangled");
      } else if (formats::trim(translation->text).empty()) {
        drop(*batch[index], "translation-empty", "its translation is empty");
      } else {
        journal_->add(sources[index], *translation);
        adopt(*batch[index], *translation);
        probe_ = std::move(sources[index]);
      }
    }
  }

  void recover(Batch batch, const TranslationError& error) {
    if (error.cause() == Cause::missing) {
      log::warning(error.what());
      given_up_ = fate_of(Cause::missing);
      translate(batch);
    } else if (batch.size() > 1) {
      if (error.cause() == Cause::hung && !std::exchange(has_hung_, true)) {
        log::warning(
            fmt::format("{}, so its {} sentences are tried in halves. If it is only slow, "
                        "lower \"batch\" or raise its \"timeout\"",
                        error.what(), batch.size()));
      }
      translate(batch.first(batch.size() / 2));
      translate(batch.subspan(batch.size() / 2));
    } else {
      drop(*batch.front(), fate_of(error.cause()), error.what());
      if (++failures_in_a_row_ % patience_ == 0 && !still_works()) {
        log::warning("the translator fails whatever it is given, so it gets no more");
        given_up_ = "translator-given-up";
      }
    }
  }

  [[nodiscard]] bool still_works() const {
    try {
      return !translator_->translate({&probe_, 1}).empty();
    } catch (const TranslationError&) {
      return false;
    }
  }

  /// Only the first of each cause is announced, since the report counts them.
  void drop(Passage& passage, std::string_view fate, std::string_view reason) {
    passage.fate = fate;
    const auto tell = announced_.insert(fate).second ? log::warning : log::debug;
    tell(fmt::format("{}: a sentence is dropped: {}", to_string(passage.source), reason));
  }

  const Translator* translator_;
  Journal* journal_;
  int patience_;
  MarkedText probe_;
  int failures_in_a_row_ = 0;
  bool has_hung_ = false;
  /// The fate of all that is left.
  std::string_view given_up_;
  std::set<std::string_view> announced_;
};

}  // namespace

void translate_passages(std::span<Story> stories, const Translator& translator, Journal& journal,
                        const Options& options) {
  std::vector<Passage*> pending;
  std::optional<MarkedText> known_to_translate;
  std::size_t resumed = 0;
  for (Story& story : stories) {
    for (Passage& passage : story.passages) {
      if (!passage.fate.empty()) {
        continue;
      }
      if (const MarkedText* translation = journal.find(marked(passage))) {
        known_to_translate = marked(passage);
        adopt(passage, *translation);
        ++resumed;
      } else {
        pending.push_back(&passage);
      }
    }
  }
  if (resumed > 0) {
    log::info(fmt::format("sentences already translated: {}", resumed));
  }
  if (pending.empty()) {
    return;
  }

  Batcher batcher(translator, journal, options.patience,
                  known_to_translate.value_or(marked(*pending.back())));
  log::Progress progress("translating", pending.size());
  for (Batch rest = pending; !rest.empty();) {
    const std::size_t size = std::min<std::size_t>(rest.size(), options.batch);
    batcher.translate(rest.first(size));
    rest = rest.subspan(size);
    progress.advance(size);
  }
}

}  // namespace rimando::project
