#include "passage.hpp"

#include <algorithm>

namespace rimando::project {

void Size::add(const Document& document) {
  ++documents;
  sentences += document.sentences.size();
  words += std::ranges::count(document.nodes, false, &Node::empty);
  entities += document.entities.size();
  for (const Entity& entity : document.entities) {
    mentions += entity.mentions.size();
    chains += entity.mentions.size() > 1 ? 1 : 0;
  }
  zeros += std::ranges::count(document.mentions, MentionKind::zero, &Mention::kind);
}

}  // namespace rimando::project
