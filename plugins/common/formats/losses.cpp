#include "common/formats/losses.hpp"

#include <fmt/format.h>

#include "common/formats/strings.hpp"
#include "rimando/log.hpp"

namespace rimando::formats {

void Losses::add(const Document& document, std::string_view what, std::size_t count) {
  if (count > 0) {
    losses_.try_emplace(std::string(what), Loss{.first_document = document.id})
        .first->second.count += count;
  }
}

void Losses::add_split_antecedents(const Document& document) {
  add(document, "split antecedents left out",
      std::ranges::count_if(document.entities, [](const Entity& entity) {
        return !entity.split_antecedents.empty();
      }));
}

void Losses::report() {
  for (const auto& [what, loss] : losses_) {
    log::warning(fmt::format("writing {}: {}: {} (first in {})", format_, what, loss.count,
                             without_spaces(loss.first_document, ' ')));
  }
  losses_.clear();
}

}  // namespace rimando::formats
