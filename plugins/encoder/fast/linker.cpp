#include "linker.hpp"

namespace rimando::fast {

Linker::Linker(const Options& options, Parameters& parameters)
    : dropout_(options.dropout),
      mention_codes_(parameters.normal("mention_codes", {Codes::rows, options.hidden}, 0.1)),
      pairs_(parameters, "pairs", options.hidden, options.pair_hidden, 2),
      entities_(parameters, "entities", options.hidden, options.pair_hidden, 1),
      alone_(make_linear(parameters, "alone", options.hidden, 2)) {}

Linker Linker::on_host() const {
  Linker copy = *this;
  copy.mention_codes_ = neural::on_host(mention_codes_);
  copy.pairs_ = pairs_.on_host();
  copy.entities_ = entities_.on_host();
  copy.alone_ = alone_.on_host();
  return copy;
}

Tensor Linker::describe(const Tensor& vectors, const Bags& codes) const {
  return gelu(sum_rows(mention_codes_, codes).add(vectors));
}

Linker::Table Linker::tabulate(const Tensor& mentions, Noise& noise) const {
  const Tensor input = noise.drop(mentions, dropout_);
  return {pairs_.left(input), pairs_.right(input), entities_.left(input),
          entities_.right(input).to(at::kFloat), alone_(input).to(at::kFloat)};
}

Linker::Answers Linker::answer(const Table& table, const Questions& questions, Noise& noise) const {
  const Tensor pairs = pairs_.score(select_rows(table.as_anaphor, questions.pair_anaphors),
                                    select_rows(table.as_antecedent, questions.antecedents.items),
                                    questions.pair_codes, noise, dropout_);
  const Tensor pooled = pad_runs(pairs.select(1, 0), questions.antecedents.starts).logsumexp(1);
  const Tensor whole = entities_.score(select_rows(table.as_newcomer, questions.option_anaphors),
                                       mean_rows(table.as_member, questions.members),
                                       questions.option_codes, noise, dropout_);
  const Tensor anchored =
      pad_runs(select_rows(pairs.select(1, 1), questions.anchors.items), questions.anchors.starts)
          .logsumexp(1);
  const std::vector<Tensor> alone = select_rows(table.alone, questions.anaphors).chunk(2, 1);
  const auto by_question = [&](const Tensor& first, const Tensor& options) {
    return at::cat({first, pad_runs(options, questions.first_options)}, 1);
  };
  return {by_question(alone[0], pooled.add(whole.squeeze(1))), by_question(alone[0], pooled),
          by_question(alone[1], anchored)};
}

}  // namespace rimando::fast
