#include "common/learning/forest.hpp"

#include <algorithm>
#include "rimando/weights.hpp"

namespace rimando::learning {

Forest Forest::read(BinaryReader& reader) {
  Forest forest;
  forest.columns_ = Columns::read(reader);
  forest.roots_ = reader.read_vector<std::uint32_t>();
  const std::vector<float> values = read_finite(reader);
  for (const float value : values) {
    const TreeNode node{reader.read<std::uint32_t>(), value, reader.read<std::uint32_t>()};
    reader.require(
        node.low == 0 || (node.low > forest.nodes_.size() && node.low < values.size() - 1 &&
                          node.column < forest.columns_.size()),
        "a fork of a tree leads nowhere");
    // A fork's value is a feature's, which may have any size.
    require_weight(reader, node.low == 0 ? value : 0);
    forest.nodes_.push_back(node);
  }
  reader.require(
      std::ranges::all_of(forest.roots_, [&](std::uint32_t root) { return root < values.size(); }),
      "a tree has no root");
  return forest;
}

void Forest::write(BinaryWriter& writer) const {
  columns_.write(writer);
  writer.write_vector(roots_);
  std::vector<float> values(nodes_.size());
  std::ranges::transform(nodes_, values.begin(), &TreeNode::value);
  writer.write_vector(values);
  for (const TreeNode& node : nodes_) {
    writer.write(node.column);
    writer.write(node.low);
  }
}

void Forest::add_tree(std::span<const TreeNode> tree, const Columns& columns) {
  roots_.push_back(static_cast<std::uint32_t>(nodes_.size()));
  nodes_.push_back(tree.front());
  for (std::size_t next = roots_.back(); next < nodes_.size(); ++next) {
    if (const TreeNode fork = nodes_[next]; fork.low != 0) {
      nodes_[next] = {columns_.add(columns.key(fork.column)), fork.value,
                      static_cast<std::uint32_t>(nodes_.size())};
      nodes_.insert(nodes_.end(), {tree[fork.low], tree[fork.low + 1]});
    }
  }
}

float Forest::score(const FeatureVector& features) const {
  thread_local std::vector<float> buffer;
  columns_.fill(features, buffer);
  const std::span<const float> values = buffer;
  float sum = 0;
  for (const std::uint32_t root : roots_) {
    const TreeNode* node = &nodes_[root];
    while (node->low != 0) {
      node = &nodes_[node->low + (values[node->column] > node->value ? 1 : 0)];
    }
    sum += node->value;
  }
  return sum;
}

}  // namespace rimando::learning
