// One faulty library for each of the macros below.
#include <stdexcept>

#include "rimando/stage.hpp"

#ifdef THROWS_ON_LOADING

RIMANDO_LIBRARY(library) {
  static_cast<void>(library);
  throw std::runtime_error("no luck");
}

#elif !defined(NO_ENTRY_POINT)

namespace {

/// Throws what is no `rimando::Error`, and else gives no mention an entity.
class Faulty final : public rimando::Decoder {
 public:
  struct Options {
    std::string throws = "never";
  };

  static void declare(rimando::Schema<Options>& schema) {
    schema.summary("Fails").gives(rimando::layer::entities);
    schema.option("throws", &Options::throws, "When");
  }

  explicit Faulty(Options options) : options_(std::move(options)) {
    if (options_.throws == "when-made") {
      throw std::runtime_error("no luck");
    }
  }

  void process(rimando::Document& /*document*/,
               const rimando::Workers& /*workers*/) const override {
    if (options_.throws == "when-run") {
      throw std::runtime_error("no luck");
    }
    if (options_.throws == "a-number") {
      throw 7;  // NOLINT(*-std-exception-baseclass)
    }
  }

 private:
  Options options_;
};

}  // namespace

RIMANDO_LIBRARY(library) { library.add<Faulty>(FAULTY_NAME); }

#endif
