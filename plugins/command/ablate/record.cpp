#include "record.hpp"

#include <nlohmann/json.hpp>

#include "rimando/io.hpp"
#include "rimando/release.hpp"
#include "rimando/stored_format.hpp"

namespace rimando::ablate {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr int format_version = 1;

void add_sources(const Trial& trial, Json& json) {
  for (const Trial::Version& plugin : trial.versions()) {
    json["plugins"][plugin.plugin] = {{"version", plugin.version}, {"library", plugin.digest}};
  }
  for (const Trial::DataFile& file : trial.data_files()) {
    json["data"][file.path.string()] = file.digest;
  }
}

void add_outcome(const Record& record, Json& json) {
  const Trial::Outcome& outcome = record.outcome;
  json["seconds"] = record.seconds;
  json["training_seconds"] = outcome.training_seconds;
  json["peak_megabytes"] = outcome.peak_megabytes;
  json["words_per_second"] = outcome.speed > 0 ? Json(outcome.speed) : Json();
  json["computed"] = outcome.computed;
  for (std::size_t index = 0; index < record.milestones.size(); ++index) {
    json["steps"].push_back(
        {{"step", record.milestones[index]}, {"seconds", outcome.seconds[index]}});
  }
  json["predictions"] = Json::array();
  for (const Trial::Prediction& prediction : outcome.predictions) {
    json["predictions"].push_back({{"test", prediction.test},
                                   {"file", prediction.file.filename()},
                                   {"digest", digest_of_files(prediction.file)},
                                   {"given", prediction.given},
                                   {"by_text", prediction.by_text},
                                   {"documents", prediction.documents},
                                   {"tallies", prediction.tallies}});
  }
}

/// False when a file is not as it was written.
bool read_outcome(const Json& json, const fs::path& folder, Record& record) {
  Trial::Outcome& outcome = record.outcome;
  json.at("seconds").get_to(record.seconds);
  json.at("training_seconds").get_to(outcome.training_seconds);
  json.at("peak_megabytes").get_to(outcome.peak_megabytes);
  outcome.speed =
      json.at("words_per_second").is_null() ? 0 : json.at("words_per_second").get<double>();
  json.at("computed").get_to(outcome.computed);
  for (const Json& step : json.at("steps")) {
    record.milestones.push_back(step.at("step"));
    outcome.seconds.push_back(step.at("seconds"));
  }
  for (const Json& entry : json.at("predictions")) {
    Trial::Prediction& prediction = outcome.predictions.emplace_back();
    prediction.file = folder / entry.at("file").get<std::string>();
    entry.at("test").get_to(prediction.test);
    entry.at("given").get_to(prediction.given);
    entry.at("by_text").get_to(prediction.by_text);
    entry.at("documents").get_to(prediction.documents);
    entry.at("tallies").get_to(prediction.tallies);
    if (!fs::is_regular_file(prediction.file) ||
        entry.at("digest") != digest_of_files(prediction.file)) {
      return false;
    }
  }
  return true;
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

void write_record(const fs::path& folder, const Record& record, const Trial& trial,
                  std::size_t part) {
  Json json{{"format", format_version},
            {"status", record.failure.empty() ? "done" : "failed"},
            {"error", record.failure},
            {"seed", trial.seed()},
            {"share", trial.share()},
            {"fold", trial.is_fold(part) ? Json(part + 1) : Json()},
            {"fingerprint", record.fingerprint},
            {"release", release()},
            {"gold_stages", trial.gold_stages()}};
  try {
    add_sources(trial, json);
  } catch (const Error&) {
    // A file that has gone may be the very cause of a failure.
    if (record.failure.empty()) {
      throw;
    }
  }
  if (record.failure.empty()) {
    add_outcome(record, json);
  }
  // As read back, since text that is not UTF-8 does not survive the writing.
  json["checksum"] = digest({dump(Json::parse(dump(json)))});
  write_file(folder / record_file, dump(json) + '\n');
}

std::optional<std::string> claimed_fingerprint(const fs::path& folder) {
  if (!fs::is_regular_file(folder / record_file)) {
    return std::nullopt;
  }
  try {
    const Json json = Json::parse(read_bytes(folder / record_file));
    return json.at("status") == "failed" ? std::nullopt
                                         : std::optional(json.at("fingerprint").get<std::string>());
  } catch (const Json::exception&) {
    return "";
  }
}

std::optional<Record> read_record(const fs::path& folder) {
  const fs::path file = folder / record_file;
  if (!fs::is_regular_file(file)) {
    return std::nullopt;
  }
  try {
    Json json = Json::parse(read_bytes(file));
    check_stored_format(file, "run", json.at("format"), format_version);
    const std::string checksum = json.at("checksum");
    json.erase("checksum");
    Record record{.fingerprint = json.at("fingerprint"), .failure = json.at("error")};
    if (checksum == digest({dump(json)}) &&
        (!record.failure.empty() || read_outcome(json, folder, record))) {
      return record;
    }
    return std::nullopt;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace rimando::ablate
