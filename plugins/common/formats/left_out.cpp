#include "common/formats/left_out.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <string>

#include "rimando/log.hpp"

namespace rimando::formats {

void add_lost_details(const Document& document, HeldDetails held, Losses& losses) {
  const auto loses_some = [&](const Mention& mention) {
    const bool agrees = mention.gender != Gender::unknown || mention.number != Number::unknown;
    return (!held.kind && mention.kind != MentionKind::unknown) ||
           (!held.head && mention.head != no_node && mention.nodes.size() > 1) ||
           (!held.gender_and_number && agrees) || !mention.verb_group.empty() ||
           mention.confidence.has_value();
  };
  losses.add(document,
             fmt::format("mentions written without their {}{}{}verb group or confidence",
                         held.kind ? "" : "kind, ", held.head ? "" : "head, ",
                         held.gender_and_number ? "" : "gender, number, "),
             std::ranges::count_if(document.mentions, loses_some));
  losses.add(
      document,
      fmt::format("entities written without their {}name", held.entity_type ? "" : "type or "),
      std::ranges::count_if(document.entities, [&](const Entity& entity) {
        return !entity.name.empty() || (!held.entity_type && !entity.type.empty());
      }));
}

void warn_of_unread(const Location& where, std::string_view what) {
  static std::mutex mutex;
  static std::set<std::string> said;
  const std::scoped_lock lock(mutex);
  if (said.emplace(what).second) {
    log::warning(fmt::format("{}: not read: {}", to_string(where), what));
  }
}

}  // namespace rimando::formats
