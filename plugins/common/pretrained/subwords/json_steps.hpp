#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "common/pretrained/subwords/tokenizer.hpp"
#include "rimando/error.hpp"

namespace rimando::pretrained::subwords {

/// A sound file that asks for something that is not built.
class Unsupported : public Error {
 public:
  explicit Unsupported(const std::string& what) : Error(what + " is not supported") {}
};

/// Null when the object has no such member.
const nlohmann::json& member(const nlohmann::json& object, std::string_view name);

/// A member that is true or false, or else absent or null.
std::optional<bool> flag(const nlohmann::json& object, std::string_view name);

/// These read parts of `tokenizer.json`, and throw `Error` or nlohmann's exceptions.
void add_normalisers(const nlohmann::json& step, std::vector<Normaliser>& normalisers);
void add_splitters(const nlohmann::json& step, std::vector<Splitter>& splitters);
AddedToken to_added_token(const nlohmann::json& token, PieceId id);

/// The pieces that a post-processor puts before and after a text, if it has any.
std::optional<std::pair<PieceId, PieceId>> wrapping(const nlohmann::json& step);

}  // namespace rimando::pretrained::subwords
