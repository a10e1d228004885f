#include "rimando/cache.hpp"

#include <fmt/format.h>

#include "common/tables/table.hpp"
#include "rimando/command.hpp"

namespace rimando {
namespace {

std::string megabytes(std::uintmax_t bytes) {
  return fmt::format("{:.1f}", static_cast<double>(bytes) / 1e6);
}

class CacheCommand final : public Command {
 public:
  using Options = NoOptions;

  static void declare(Schema<Options>& schema) {
    schema.summary("Show what the cache holds, or clear it");
  }

  [[nodiscard]] Usage usage() const override {
    return {.operands = "[clear]",
            .most_operands = 1,
            .flags = {{"keep", "SIZE", "With clear: keep this much of what was used last"}}};
  }

  [[nodiscard]] int run(const Arguments& arguments) const override {
    const bool clears = arguments.operands == std::vector<std::string>{"clear"};
    if (!clears && (!arguments.operands.empty() || arguments.has("keep"))) {
      throw ConfigError({}, "the cache can be shown or cleared",
                        "rimando cache, or rimando cache clear [--keep SIZE]");
    }
    const Cache cache;
    if (clears) {
      cache.trim(Cache::parse_limit(Config::scalar(arguments.value("keep", "0"), {"--keep"})));
    }
    tables::Table table{.title = cache.folder().string(),
                        .columns = {{.is_text = true}, {"entries"}, {"MB"}}};
    std::uintmax_t total = 0;
    for (const Cache::Shelf& shelf : cache.contents()) {
      table.rows.push_back({shelf.name, std::to_string(shelf.files), megabytes(shelf.bytes)});
      total += shelf.bytes;
    }
    table.rows.push_back({"all", "", megabytes(total)});
    table.rows.push_back({"limit", "", megabytes(cache.limit())});
    print(tables::to_terminal(table));
    return 0;
  }
};

}  // namespace
}  // namespace rimando

RIMANDO_LIBRARY(library) { library.add<rimando::CacheCommand>("cache"); }
