#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "support/environment.hpp"

/// The JSON that commands give when they succeed.
namespace rimando::test {

using Json = nlohmann::json;
/// Each with the texts of its mentions, between bars.
using Chains = std::vector<std::string>;

Json resolve(std::string_view bytes, std::vector<std::string> arguments = {});

/// An entity's mentions with only the keys that every release has: start, end, text and kind.
Json plain_mentions(const Json& entity);

/// Also checks that every mention's offsets slice the text.
Chains chains_of(const Json& document);

/// Runs a config of the repository.
Json experiment(const std::string& config, const Scratch& scratch,
                std::vector<std::string> arguments = {});

double conll(const Json& results, std::size_t test = 0);

}  // namespace rimando::test
