#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/analysis/findings.hpp"

namespace rimando::analysis {
namespace {

using Json = nlohmann::ordered_json;

template <class Describe>
Json by_name(const std::vector<Group>& groups, const Describe& describe) {
  Json object = Json::object();
  for (const Group& group : groups) {
    object[group.name] = describe(group);
  }
  return object;
}

Json describe_key(const Figures& figures) {
  const Groups& groups = figures.groups;
  const std::size_t single = groups.mentions - groups.longer.members.size();
  const auto shares = [&](const Group& group) {
    const auto size = static_cast<double>(group.members.size());
    return Json{{"mentions", group.members.size()},
                {"share_of_single_token", percentage(size, single)},
                {"share_of_all", percentage(size, groups.mentions)}};
  };
  return {{"documents", figures.key.documents.size()},
          {"mentions", groups.mentions},
          {"single_token", single},
          {"anaphors", groups.anaphors.members.size()},
          {"own_tags", figures.key.has_tags},
          {"tagger", figures.key.tagger.empty() ? Json() : Json(figures.key.tagger)},
          {"parts_of_speech", by_name(groups.tags, shares)}};
}

Json describe_gain(Gain gain) { return {{"count", gain.count}, {"gain", gain.points}}; }

Json describe_system(const System& system, const Groups& groups) {
  const auto mentions = [&](const Group& group) {
    const Success success = system.success(group);
    const std::size_t size = group.members.size();
    return Json{{"mentions", size},
                {"found", success.found},
                {"not_found", static_cast<double>(size) - success.found},
                {"linked", success.linked},
                {"found_share", percentage(success.found, size)},
                {"linked_share", percentage(success.linked, size)}};
  };
  const auto links = [&](const Group& group) {
    const Success success = system.success(group);
    return Json{{"anaphors", group.members.size()},
                {"found", success.found},
                {"right", success.linked},
                {"accuracy", percentage(success.linked, group.members.size())}};
  };
  Json causes;
  for (std::size_t cause = 0; cause < cause_names.size(); ++cause) {
    std::string name(cause_names[cause]);
    std::ranges::replace(name, ' ', '_');
    causes[name] = describe_gain(system.gain(cause));
  }
  causes["all"] = describe_gain(system.total_gain());
  return {{"name", system.name},
          {"seeds", system.runs.size()},
          {"conll", system.conll()},
          {"parts_of_speech", by_name(groups.tags, mentions)},
          {"pronouns", by_name(groups.pronouns, mentions)},
          {"longer", mentions(groups.longer)},
          {"links",
           {{"all", links(groups.anaphors)},
            {"kind", by_name(groups.kinds, links)},
            {"distance", by_name(groups.distances, links)},
            {"genre", by_name(groups.genres, links)}}},
          {"causes", causes}};
}

}  // namespace

Json Analysis::to_json() const {
  const Figures figures = findings_->figures();
  Json systems = Json::array();
  for (const System& system : figures.systems) {
    systems.push_back(describe_system(system, figures.groups));
  }
  return {{"key", describe_key(figures)}, {"systems", systems}};
}

}  // namespace rimando::analysis
