#pragma once

#include <map>
#include <string>
#include <vector>

#include "rimando/refiner.hpp"

namespace rimando::project {

inline constexpr const char* command_name = "project";

/// The keys of a projection's config.
struct Options {
  std::vector<DataName> corpus;
  std::vector<std::filesystem::path> catalogue;
  int shortest = 1;
  int longest = 150;
  bool only_with_mentions = false;
  Choice translator = choose("apertium");
  int batch = 1000;
  int patience = 10;
  std::vector<std::string> pronouns;
  std::vector<std::string> corrections;
  Choice language = choose("italian");
  std::string tagger;
  bool refine = true;
  std::vector<std::string> without;
  bool only_complete = false;
  bool singletons = true;
  std::string format = "conllu";
  std::vector<DataName> key;

  /// All the keys, with their defaults spelled out.
  Config config;
  /// By lower-case form.
  std::map<std::string, CarriedMention, std::less<>> pronoun_table;
  std::map<std::string, std::string, std::less<>> correction_table;
};

void declare_options(Schema<Options>& schema);

/// Throws `ConfigError` with all that is wrong.
Options read_options(const Config& given, const Context& context);

/// "ancora-train.conllu" for "ancora/train".
std::string output_name(const DataName& corpus, const Options& options);

}  // namespace rimando::project
