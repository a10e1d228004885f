// Every decoder and learner, and what all plugins declare.
#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "rimando/feature.hpp"
#include "rimando/random.hpp"
#include "rimando/registry.hpp"
#include "rimando/stage.hpp"
#include "subjects.hpp"
#include "support/environment.hpp"
#include "support/italian.hpp"

namespace rimando {
namespace {

template <class Kind, class Check>
void for_each_plugin(const Check& check) {
  for (const PluginInfo& plugin : test::subjects(Kind::kind)) {
    INFO(plugin.name);
    check([&] { return test::italian().create<Kind>(choose(test::choice_of(plugin))); });
  }
}

/// Each mention's entity.
std::vector<std::size_t> decode(const Decoder& decoder, Links links) {
  Document document;
  for (NodeId node = 0; node < links.candidates.size(); ++node) {
    document.nodes.emplace_back();
    document.mentions.push_back(make_mention({node, node + 1}));
  }
  document.links = std::move(links);
  decoder.process(document, Workers(1));

  std::vector<std::size_t> entities(document.mentions.size(), SIZE_MAX);
  for (std::size_t entity = 0; entity < document.entities.size(); ++entity) {
    CHECK(std::ranges::is_sorted(document.entities[entity].mentions));
    for (const MentionId mention : document.entities[entity].mentions) {
      CHECK(std::exchange(entities.at(mention), entity) == SIZE_MAX);
    }
  }
  CHECK(std::ranges::count(entities, SIZE_MAX) == 0);
  return entities;
}

TEST_CASE("every plugin says what it and its options are for, and accepts its own defaults",
          "[any]") {
  for (const PluginInfo& plugin : Registry::standard().plugins()) {
    if (!test::is_subject(plugin)) {
      continue;
    }
    INFO(plugin.name);
    CHECK_FALSE(plugin.summary.empty());
    CHECK(std::ranges::none_of(plugin.options, &std::string::empty, &OptionInfo::help));
    const Config resolved = Registry::standard().resolve(plugin.kind, Config::scalar(plugin.name));
    CHECK(Registry::standard().resolve(plugin.kind, resolved).to_yaml() == resolved.to_yaml());
  }
}

TEST_CASE("every decoder recovers a partition that all the links agree on", "[decoder]") {
  for_each_plugin<Decoder>([](const auto& make) {
    Random random(7);
    for (std::size_t size = 0; size < 20; ++size) {
      std::vector<std::size_t> truth;
      Links links{.scale = size % 2 == 0 ? Links::Scale::pairwise : Links::Scale::ranking};
      for (MentionId anaphor = 0; anaphor < size; ++anaphor) {
        truth.push_back(random.below(anaphor == 0 ? 1 : std::ranges::max(truth) + 2));
        links.candidates.emplace_back();
        for (MentionId other = 0; other < anaphor; ++other) {
          const float strength = 3 + random.uniform();
          links.candidates.back().push_back(
              {other, truth[other] == truth[anaphor] ? strength : -strength});
        }
      }
      CHECK(decode(*make(), links) == truth);
    }
  });
}

TEST_CASE("every decoder makes a partition of any links, however they conflict", "[decoder]") {
  for_each_plugin<Decoder>([](const auto& make) {
    constexpr std::array scales{Links::Scale::pairwise, Links::Scale::ranking,
                                Links::Scale::decided};
    const auto decoder = make();
    Random random(8);
    for (std::size_t round = 0; round < 60; ++round) {
      Links links{.scale = scales.at(round % scales.size())};
      links.candidates.resize(random.below(16));
      for (MentionId anaphor = 0; anaphor < links.candidates.size(); ++anaphor) {
        for (MentionId other = 0; other < anaphor; ++other) {
          // Whole numbers, for ties.
          if (random.below(3) == 0) {
            links.candidates[anaphor].push_back({other, static_cast<float>(random.below(7)) - 3});
          }
        }
      }
      CHECK(decode(*decoder, links).size() == links.candidates.size());
    }
  });
}

TEST_CASE("every decoder refuses a link to a mention that is not earlier", "[decoder]") {
  for_each_plugin<Decoder>([](const auto& make) {
    CHECK_THROWS_AS(decode(*make(), {.candidates = {{}, {{7, 1}}}}), Error);
  });
}

TEST_CASE("every decoder keeps decided links, and links nothing without evidence", "[decoder]") {
  for_each_plugin<Decoder>([](const auto& make) {
    CHECK(decode(*make(), {.scale = Links::Scale::decided,
                           .candidates = {{}, {}, {{0, -1}, {1, -1}}, {}}}) ==
          std::vector<std::size_t>{0, 0, 0, 1});
    CHECK(decode(*make(), {.candidates = {{}, {}, {}}}) == std::vector<std::size_t>{0, 1, 2});
  });
}

TEST_CASE("every learner gives calibrated log-odds, and the same after loading", "[learner]") {
  // Four in five red samples are positive, and one in five blue ones: log-odds of ±ln 4.
  std::vector<Sample> samples;
  for (std::size_t index = 0; index < 2000; ++index) {
    const bool is_red = index % 2 == 0;
    Sample& sample = samples.emplace_back();
    sample.features.add("red", is_red);
    sample.positive = (index % 5 == 0) != is_red;
  }
  for_each_plugin<Learner>([&](const auto& make) {
    const test::Scratch scratch;
    const std::unique_ptr<Learner> learner = make();
    learner->train(samples, 1);
    learner->save(scratch.path());
    const std::unique_ptr<Learner> loaded = make();
    loaded->load(scratch.path());
    CHECK(std::abs(learner->log_odds(samples[0].features) - std::log(4.0F)) < 0.15F);
    CHECK(std::abs(learner->log_odds(samples[1].features) + std::log(4.0F)) < 0.15F);
    CHECK(loaded->log_odds(samples[0].features) == learner->log_odds(samples[0].features));
  });
}

}  // namespace
}  // namespace rimando
