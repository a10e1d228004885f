#pragma once

#include <unordered_map>
#include <vector>

#include "common/classic/ranker.hpp"
#include "proposals.hpp"

namespace rimando::dependency {

/// Turns a proposal into the question "which span, if any?".
class Describer {
 public:
  Describer(const Tree& tree, const std::vector<Proposal>& proposals);

  /// The features are the scheme's own: what one corpus leaves unmarked says nothing of another.
  void describe(const Proposal& proposal, classic::Question& question) const;

 private:
  /// How a head or a name is used over the whole document.
  struct Usage {
    std::uint32_t mentions = 0;
    std::uint32_t subjects = 0;
    std::uint32_t obliques = 0;
    std::uint32_t addressed = 0;
    std::uint32_t with_article = 0;
  };

  void describe_mention(const Proposal& proposal, FeatureVector& out) const;
  /// The nearest noun that a pronoun could stand for tells whether it is of a marked class.
  void describe_rival(const Proposal& proposal, FeatureVector& out) const;
  void describe_implicit(const Proposal& proposal, FeatureVector& out) const;
  void describe_span(const Proposal& proposal, std::size_t index, FeatureVector& out) const;
  [[nodiscard]] Hash lemma(NodeId node) const;
  [[nodiscard]] Hash relation(NodeId node) const;
  [[nodiscard]] Upos tag(NodeId node) const;

  const Tree* tree_;
  Hash scheme_;
  std::unordered_map<Hash, Usage> usage_;
  std::vector<const Proposal*> phrase_at_;
  /// The latest subject that is written out, at each node.
  std::vector<const Proposal*> last_subject_;
};

}  // namespace rimando::dependency
