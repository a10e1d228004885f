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

struct Result {
  Document document;
  /// Without the edits, which most callers never read.
  std::string json;
};

constexpr const char* whole_json = "{use: json, edits: true}";

std::vector<Result> resolve_once(const Pipeline& pipeline, const std::vector<Request>& requests,
                                 std::size_t threads, bool is_main_thread) {
  const nb::gil_scoped_release released;
  Workers workers(threads);
  std::optional<InterruptOnSignal> guard;
  if (is_main_thread) {
    guard.emplace(workers);
  }
  std::vector<Document> batch(requests.size());
  std::ranges::transform(requests, batch.begin(), to_document);
  pipeline.resolve(batch, workers);

  static const std::unique_ptr<Format> json = make_plugin<Format>("json");
  std::vector<Result> results(batch.size());
  workers.for_each(batch.size(), [&](std::size_t index) {
    results[index].json = json->writer()->write(batch[index]);
    results[index].document = std::move(batch[index]);
  });
  return results;
}

std::vector<Result> resolve(const Pipeline& pipeline, const std::vector<Request>& requests,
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

std::string write(const Result& result, const std::string& format) {
  const std::unique_ptr<Format> target = make_plugin<Format>(format);
  const std::unique_ptr<Writer> writer = target->writer();
  std::string bytes = writer->write(result.document);
  return bytes += writer->finish();
}

/// What is left of a result after pickling: no words, tags or trees.
void read(Result* result, const std::string& json) {
  Input input("document", json);
  Document kept;
  read_documents(input, "json", [&](Document document) { kept = std::move(document); });
  new (result) Result{std::move(kept), json};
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
  nb::class_<Result>(module, "Result")
      .def_ro("json", &Result::json)
      .def("whole_json", [](const Result& result) { return write(result, whole_json); })
      .def("write", write, nb::call_guard<nb::gil_scoped_release>())
      .def("__getstate__", [](const Result& result) { return write(result, whole_json); })
      .def("__setstate__", read);
}

}  // namespace
}  // namespace rimando::python

// NOLINTNEXTLINE: the body of nanobind's macro
NB_MODULE(_native, module) { rimando::python::define(module); }
