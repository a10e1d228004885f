#include <iostream>
#include <rimando/pipeline.hpp>

// NOLINTNEXTLINE(bugprone-exception-escape): as short as in the guide
int main() {
  const auto pipeline = rimando::Pipeline::load("it-fast");
  const rimando::Document document = pipeline.resolve("Anna entrò. Sorrideva.");
  std::cout << rimando::resolved_text(document) << '\n';
}
