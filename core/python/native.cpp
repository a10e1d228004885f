// The little that must be C++. Results cross as JSON, so that Python sees what the command prints.
#include <nanobind/nanobind.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "interruption.hpp"
#include "request.hpp"
#include "rimando/format.hpp"
#include "rimando/pipeline.hpp"
#include "rimando/registry.hpp"
#include "rimando/release.hpp"

namespace rimando::python {
namespace {

namespace nb = nanobind;

std::vector<std::string> resolve_once(const Pipeline& pipeline,
                                      const std::vector<Request>& requests, std::size_t threads,
                                      bool is_main_thread) {
  const nb::gil_scoped_release released;
  Workers workers(threads);
  std::optional<InterruptOnSignal> guard;
  if (is_main_thread) {
    guard.emplace(workers);
  }
  std::vector<Document> batch(requests.size());
  std::ranges::transform(requests, batch.begin(), to_document);
  pipeline.resolve(batch, workers);

  static const std::unique_ptr<Format> json = make_plugin<Format>("{use: json, edits: true}");
  std::vector<std::string> lines(batch.size());
  workers.for_each(batch.size(), [&](std::size_t index) {
    lines[index] = json->writer()->write(std::exchange(batch[index], {}));
  });
  return lines;
}

std::vector<std::string> resolve(const Pipeline& pipeline, const std::vector<Request>& requests,
                                 std::size_t threads, bool is_main_thread) {
  for (;;) {
    try {
      return resolve_once(pipeline, requests, threads, is_main_thread);
    } catch (const Interrupted&) {
      // A handler of the user's that raises nothing wants the work to go on.
      if (PyErr_CheckSignals() != 0) {
        throw nb::python_error();
      }
    }
  }
}

std::string convert(const std::string& lines, const std::string& format) {
  const std::unique_ptr<Format> target = make_plugin<Format>(format);
  const std::unique_ptr<Writer> writer = target->writer();
  Input input("document", lines);
  std::string bytes;
  read_documents(input, "json",
                 [&](const Document& document) { bytes += writer->write(document); });
  return bytes + writer->finish();
}

void define(nb::module_& module) {
  const nb::exception<Error> error(module, "Error");
  const nb::exception<ConfigError> config_error(module, "ConfigError", error);
  module.attr("version") = std::string(release());
  nb::class_<Request>(module, "Request")
      .def(nb::init<std::string, std::string, std::vector<std::vector<Span>>, bool,
                    std::vector<GivenMention>, std::vector<Known>>());
  nb::class_<Pipeline>(module, "Pipeline").def("resolve", resolve);
  module.def(
      "load",
      [](const std::string& name, const std::vector<std::string>& settings) {
        return Pipeline::load(name, settings);
      },
      nb::call_guard<nb::gil_scoped_release>());
  module.def("convert", convert, nb::call_guard<nb::gil_scoped_release>());
}

}  // namespace
}  // namespace rimando::python

// NOLINTNEXTLINE: the body of nanobind's macro
NB_MODULE(_native, module) { rimando::python::define(module); }
