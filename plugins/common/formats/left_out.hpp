#pragma once

#include <string_view>

#include "common/formats/losses.hpp"
#include "rimando/document.hpp"

namespace rimando::formats {

/// What a format can say of a mention and of its entity, beside where they are.
struct HeldDetails {
  bool kind = false;
  bool head = false;
  bool gender_and_number = false;
  bool entity_type = false;
};

/// Counts the mentions and the entities that have more than that.
void add_lost_details(const Document& document, HeldDetails held, Losses& losses);

/// Warns of something that a reader passes over, once for all the files of a run.
void warn_of_unread(const Location& where, std::string_view what);

}  // namespace rimando::formats
