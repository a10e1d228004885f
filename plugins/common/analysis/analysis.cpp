#include "common/analysis/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/analysis/findings.hpp"
#include "common/analysis/reports.hpp"
#include "rimando/registry.hpp"
#include "rimando/scorer.hpp"

namespace rimando::analysis {
namespace {

/// Scores nothing, and notes which documents `score` pairs.
class PairRecorder final : public Scorer {
 public:
  explicit PairRecorder(std::vector<const Document*>& partners) : partners_(&partners) {}

  [[nodiscard]] Tally count(const Document& /*key*/, const Document& response) const override {
    partners_->push_back(&response);
    return {};
  }
  [[nodiscard]] std::vector<Figure> summarise(const Tally& /*total*/) const override { return {}; }

 private:
  std::vector<const Document*>* partners_;
};

scoring::ConllOptions read_scorer(const Config& choice) {
  if (choice.is_null()) {
    return {};
  }
  if (plugin_name(choice) != "conll") {
    throw ConfigError(
        choice.type() == Config::Type::map ? choice["use"].location() : choice.location(),
        fmt::format("errors cannot be analysed with the scorer \"{}\"", plugin_name(choice)),
        "use \"conll\"");
  }
  Schema<scoring::ConllOptions> schema;
  scoring::ConllOptions::declare(schema);
  return schema.read(Registry::standard().resolve(Scorer::kind, choice));
}

void count_causes(const KeyDocument& key, const Judgement& judgement, bool singletons,
                  Causes& causes) {
  std::vector<std::uint32_t> entities(key.mentions.size());
  std::ranges::transform(key.mentions, entities.begin(), &KeyMention::entity);
  std::vector<Answer> answers;
  answers.reserve(judgement.marks.size());
  for (const viewer::Mark& mark : judgement.marks) {
    answers.push_back({mark.entity, mark.key_mark, Outcome{mark.verdict}.found()});
  }
  causes.add(entities, answers, singletons);
}

}  // namespace

std::vector<Document> in_key_order(std::span<const Document> key, std::vector<Document> response) {
  std::vector<const Document*> partners;
  score(PairRecorder(partners), key, response);
  std::vector<Document> ordered;
  ordered.reserve(partners.size());
  for (const Document* partner : partners) {
    ordered.push_back(std::move(response[partner - response.data()]));
  }
  return ordered;
}

Analysis::Findings::Findings(std::span<const Document> documents, const Options& options,
                             const Workers& workers)
    : matcher(read_scorer(options.scorer)),
      key(documents, matcher.options().singletons, options.tagger, workers),
      groups(key) {}

Analysis::Analysis(std::span<const Document> key, const Options& options, const Workers& workers)
    : findings_(std::make_unique<Findings>(key, options, workers)) {}

Analysis::~Analysis() = default;

void Analysis::add(const std::string& system, std::span<const Document> response, bool by_text) {
  const std::vector<KeyDocument>& documents = findings_->key.documents;
  if (response.size() != documents.size()) {
    throw Error(fmt::format("\"{}\" has {} documents, and the key {}", system, response.size(),
                            documents.size()));
  }
  std::vector<System>& systems = findings_->systems;
  const auto known = std::ranges::find(systems, system, &System::name);
  Run run;
  for (std::size_t index = 0; index < documents.size(); ++index) {
    Judgement judgement = judge(documents[index], response[index], findings_->matcher, by_text);
    count_causes(documents[index], judgement, findings_->matcher.options().singletons, run.causes);
    if (known != systems.end()) {
      judgement.marks = std::vector<viewer::Mark>();
    }
    run.judgements.push_back(std::move(judgement));
  }
  (known == systems.end() ? systems.emplace_back(System{system, {}}) : *known)
      .runs.push_back(std::move(run));
}

std::vector<tables::Table> Analysis::tables() const { return make_tables(findings_->figures()); }

std::vector<viewer::View> Analysis::views() const {
  std::vector<viewer::View> views;
  for (const KeyDocument& key : findings_->key.documents) {
    viewer::View view{key.document->id, key.document->text, true, {{.name = "key"}}};
    for (const KeyMention& mention : key.mentions) {
      view.sides.front().marks.push_back({mention.parts, mention.entity, mention.kind});
    }
    for (const System& system : findings_->systems) {
      view.sides.push_back({system.name, system.runs.front().judgements[views.size()].marks});
    }
    views.push_back(std::move(view));
  }
  return views;
}

}  // namespace rimando::analysis
