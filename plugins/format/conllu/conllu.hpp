#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/formats/column_writer.hpp"
#include "common/formats/comments.hpp"
#include "common/formats/strings.hpp"
#include "rimando/format.hpp"

/// CoNLL-U with CorefUD's entities. The residues hold:
/// - of a node, MISC less what is anaphoric, then UPOS and DEPS where they were not understood;
/// - of a multiword token, MISC, then the columns between FORM and it;
/// - of a sentence, its comments;
/// - of a mention, the ranks of its brackets, each part's fields, Bridge, SplitAnte and its place;
/// - of a document, the `global.Entity` in force.
namespace rimando::formats::conllu {

inline constexpr std::string_view name = "conllu";
inline constexpr std::string_view standard_entity_fields = "eid-etype-head-other";
inline constexpr std::size_t column_count = 10;

/// The same from the first such line of several.
std::optional<std::string_view> find_comment(std::string_view lines, std::string_view key);

/// The value of an attribute of MISC.
std::optional<std::string_view> misc_value(std::string_view misc, std::string_view key);
/// Adds "key=value" at its alphabetical place; nothing when the value is empty.
void add_to_misc(std::string& misc, std::string_view key, std::string_view value);

/// Knows the tags of UD version 1 too.
Upos read_upos(std::string_view tag);

void read(Input& input, const DocumentSink& sink);
std::unique_ptr<Writer> make_writer(const ColumnOptions& options);

}  // namespace rimando::formats::conllu
