#include "refinement.hpp"

#include <algorithm>
#include <utility>

#include "common/classic/gender_votes.hpp"
#include "common/formats/provisional_nodes.hpp"
#include "landing.hpp"
#include "revising.hpp"
#include "rimando/log.hpp"
#include "rimando/shipped.hpp"

namespace rimando::project {
namespace {

constexpr int most_rounds = 3;

/// A passage stays one sentence, whatever the tokenizer made of it.
void join_sentences(Document& document) {
  NodeId root = no_node;
  for (NodeId id = 0; id < document.nodes.size(); ++id) {
    Node& node = document.nodes[id];
    node.sentence = 0;
    if (node.root && root == no_node) {
      root = id;
    } else if (node.root) {
      node.root = false;
      node.head = root;
      node.relation = node.upos == Upos::punct ? "punct" : "parataxis";
    }
  }
  document.sentences = {{.nodes = {0, static_cast<NodeId>(document.nodes.size())}}};
}

void cut_without_tagger(Passage& passage) {
  std::vector<ByteRange> spans;
  for (const CarriedMention& mention : passage.mentions) {
    if (mention.span && mention.span->size() > 0) {
      spans.push_back(*mention.span);
    }
  }
  formats::add_provisional_nodes(passage.document, spans);
  passage.document.add_layer(layer::words);
}

using GenderVotes = classic::GenderVotes<2>;

}  // namespace

Refinement::Refinement(const Options& options, const Context& context, const Workers& workers)
    : options_(&options),
      workers_(&workers),
      language_(context.create<Language>(options.language)) {
  if (!options.tagger.empty()) {
    tagger_ = Pipeline::load(
        find_pipeline(options.config["tagger"]).string(),
        {"pipeline.mentions=null", "pipeline.encoder=null", "pipeline.decoder=null"});
  }
  if (!options.refine) {
    return;
  }
  refiner_ = dynamic_cast<const Refiner*>(language_.get());
  if (refiner_ == nullptr) {
    log::info("this language has no rules of refinement, so the translation stays as it is");
  } else if (!tagger_) {
    log::warning("without a \"tagger\", the translation is not refined");
    refiner_ = nullptr;
  }
}

void Refinement::run(Story& story, Counts& revisions) const {
  std::vector<Passage*> passages;
  for (Passage& passage : story.passages) {
    if (passage.fate.empty()) {
      if (options_->refine) {
        revise(passage, find_corrections(passage.document.text, *options_), revisions);
      }
      Counts unreported;
      revise(passage, find_stray_spaces(passage.document.text), unreported);
      passages.push_back(&passage);
    }
  }
  analyse(passages);
  if (refiner_ == nullptr) {
    return;
  }
  share_genders(passages, story.entities.size());
  for (int round = 0; round < most_rounds && !passages.empty(); ++round) {
    std::erase_if(passages, [&](Passage* passage) { return !refine(*passage, revisions); });
    std::vector<Passage*> rewritten = passages;
    std::erase_if(rewritten, [](const Passage* one) { return one->document.has(layer::words); });
    analyse(rewritten);
  }
}

void Refinement::analyse(std::span<Passage* const> passages) const {
  if (tagger_) {
    std::vector<Document> documents;
    for (Passage* passage : passages) {
      documents.push_back(std::move(passage->document));
    }
    tagger_->resolve(documents, *workers_);
    for (std::size_t index = 0; index < passages.size(); ++index) {
      passages[index]->document = std::move(documents[index]);
    }
  }
  for (Passage* passage : passages) {
    if (!tagger_) {
      cut_without_tagger(*passage);
    }
    join_sentences(passage->document);
    if (passage->document.nodes.empty()) {
      passage->fate = "translation-empty";
    }
  }
}

/// A translator sees one sentence, and cannot know whom a dropped subject or "le" stands for.
void Refinement::share_genders(std::span<Passage* const> passages, std::size_t entities) const {
  std::vector<GenderVotes> votes(entities);
  for (const Passage* passage : passages) {
    const Tree tree(passage->document);
    for (std::size_t index = 0; index < passage->mentions.size(); ++index) {
      const CarriedMention& carried = passage->mentions[index];
      GenderVotes& entity = votes[passage->entities[index]];
      entity.add(carried.gender);
      const auto mention = land(carried, tree, *language_);
      if (mention &&
          (mention->kind == MentionKind::name || mention->kind == MentionKind::nominal)) {
        entity.add(language_->describe(tree, *mention).gender);
      }
    }
  }
  for (Passage* passage : passages) {
    for (std::size_t index = 0; index < passage->mentions.size(); ++index) {
      if (Gender& gender = passage->mentions[index].gender; gender == Gender::unknown) {
        gender = votes[passage->entities[index]].clear_winner();
      }
    }
  }
}

bool Refinement::refine(Passage& passage, Counts& revisions) const {
  std::vector<Revision> proposed = refiner_->refine(Tree(passage.document), passage.mentions);
  std::erase_if(proposed, [&](const Revision& revision) {
    return std::ranges::count(options_->without, revision.rule) > 0;
  });
  revise(passage, proposed, revisions);
  return !proposed.empty();
}

}  // namespace rimando::project
