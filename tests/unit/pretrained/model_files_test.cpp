#include "common/pretrained/model_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "common/pretrained/hub/settings.hpp"
#include "failures.hpp"
#include "local_server.hpp"
#include "rimando/io.hpp"
#include "support/models.hpp"

namespace rimando::pretrained {
namespace {

namespace fs = std::filesystem;
using test::error_of;
using test::Request;
using test::says;

const std::string first_commit(40, 'a');
const std::string second_commit(40, 'b');
// From `git hash-object` and Python's hashlib.
const std::string config = "{}\n";
const std::string config_etag = "0967ef424bce6791893e9a57bb952f80fd536e93";
const std::string empty_etag = "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391";
const std::string weights_etag = "e24bc62381f1224fbbb74688663f8f9743b9680b193edd666835e97b06e730eb";
const std::string weights = [] {
  std::string bytes;
  for (int index = 0; index < 200'000; ++index) {
    bytes += static_cast<char>(index % 251);
  }
  return bytes;
}();

std::string response(const Request& request, int status, const std::string& headers = {},
                     const std::string& body = {}) {
  return fmt::format("HTTP/1.1 {} -\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}", status,
                     body.size(), headers, request.is_get() ? body : "");
}

std::string silence(const Request& /*request*/) { return {}; }

/// Where the hub keeps large files.
struct Store {
  std::string content = weights;
  bool honours_ranges = true;
  /// It hangs up at this place in the file, or after this many bytes of a body.
  std::size_t breaks_at = weights.size();
  std::size_t breaks_after = weights.size();

  std::string operator()(const Request& request) const {
    if (!request.is_get()) {
      return response(request, 403);
    }
    const std::string range = honours_ranges ? request.header("Range") : "";
    const std::size_t start = range.empty() ? 0 : std::stoul(range.substr(6));
    const std::string whole = range.empty()
                                  ? response(request, 200, "ETag: \"opaque\"\r\n", content)
                                  : response(request, 206,
                                             fmt::format("Content-Range: bytes {}-{}/{}\r\n", start,
                                                         content.size() - 1, content.size()),
                                             content.substr(start));
    return whole.substr(0, whole.find("\r\n\r\n") + 4 + std::min(breaks_at - start, breaks_after));
  }
};

/// Answers for "owner/model" as huggingface.co does: small files after a redirect within the hub,
/// and large ones after a redirect to the store.
struct Repository {
  std::string store_url;
  std::string commit = first_commit;
  std::string large_etag = weights_etag;

  std::string operator()(const Request& request) const {
    const std::string path = request.path();
    const std::string stamp = "X-Repo-Commit: " + commit + "\r\n";
    if (path == "/small") {
      return response(request, 200, stamp + "ETag: W/\"" + config_etag + "\"\r\n", config);
    }
    if (!path.starts_with("/owner/model/resolve/")) {
      return response(request, 401);
    }
    const std::string rest = path.substr(21);
    const std::string revision = rest.substr(0, rest.find('/'));
    const std::string file = rest.substr(revision.size() + 1);
    if (revision != "main" && revision != "refs%2Fpr%2F1" && revision != commit) {
      return response(request, 404, "X-Error-Code: RevisionNotFound\r\n");
    }
    if (file == "config.json" || file == "in%20folder/copy.json") {
      return response(request, 307, stamp + "Location: /small\r\n", "moved");
    }
    if (file == "empty") {
      return response(request, 200, stamp + "ETag: \"" + empty_etag + "\"\r\n");
    }
    if (file == "weights") {
      return response(
          request, 302,
          fmt::format("{}X-Linked-Etag: \"{}\"\r\nX-Linked-Size: {}\r\nLocation: {}/x\r\n", stamp,
                      large_etag, weights.size(), store_url));
    }
    return response(request, 404, stamp + "X-Error-Code: EntryNotFound\r\n");
  }
};

/// A local hub and an empty cache, with the environment pointing at them and at nothing else.
struct LocalHub {
  LocalHub() {
    for (const char* name :
         {"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_TOKEN", "HUGGING_FACE_HUB_TOKEN",
          "HF_TOKEN_PATH", "HF_HUB_DISABLE_IMPLICIT_TOKEN", "HF_HUB_OFFLINE",
          "TRANSFORMERS_OFFLINE", "HF_HUB_DISABLE_PROGRESS_BARS", "XDG_CACHE_HOME"}) {
      set(name, "");
    }
    set("HF_HOME", scratch.path("home"));
    set("HF_ENDPOINT", server.url() + "/");
    set("HF_HUB_ETAG_TIMEOUT", "1500000000");
    set("HF_HUB_DOWNLOAD_TIMEOUT", "1500000000");
    set("no_proxy", "*");
  }
  LocalHub(const LocalHub&) = delete;
  LocalHub& operator=(const LocalHub&) = delete;
  ~LocalHub() {
    for (const auto& [name, value] : old_variables) {
      assign(name, value);
    }
  }

  static void assign(const std::string& name, const std::string& value) {
    if (value.empty()) {
      unsetenv(name.c_str());
    } else {
      setenv(name.c_str(), value.c_str(), 1);
    }
  }

  void set(const std::string& name, const std::string& value) {
    const char* old = std::getenv(name.c_str());
    old_variables.try_emplace(name, old != nullptr ? old : "");
    assign(name, value);
  }

  /// What the store was asked for since the last call, with "" for the whole file.
  std::vector<std::string> ranges() {
    std::vector<std::string> asked;
    for (const Request& request : store.take_requests()) {
      asked.push_back(request.header("Range"));
    }
    return asked;
  }

  test::Scratch scratch;
  test::LocalServer store{Store{}};
  test::LocalServer server{Repository{store.url()}};
  fs::path cache = scratch.path("home/hub/models--owner--model");
  fs::path incomplete = cache / "blobs" / (weights_etag + ".incomplete");
  std::map<std::string, std::string> old_variables;
};

using Texts = std::vector<std::string>;

std::unique_ptr<ModelFiles> open(const std::string& revision = {}) {
  return ModelFiles::open("owner/model", revision);
}

bool fetch_weights() { return read_bytes(open()->find("weights").value()) == weights; }

std::string error_opening(const std::string& name, const std::string& revision = {}) {
  return error_of([&] { return ModelFiles::open(name, revision); });
}

TEST_CASE_METHOD(LocalHub,
                 "a folder is a model, and what looks like a path never goes to the hub") {
  const std::string file = scratch.write("bert/config.json", config);
  fs::create_symlink("gone", scratch.path("bert/vocab.txt"));
  const auto model = ModelFiles::open(scratch.path("bert"), "");
  CHECK(model->commit().empty());
  CHECK(model->find("config.json") == fs::path(file));
  CHECK_FALSE(model->find("tokenizer.json"));
  CHECK_THAT(error_of([&] { return model->find("vocab.txt"); }), says("leads to no file"));
  CHECK_THAT(error_of([&] { return model->find("../bert/config.json"); }), says("inside"));
  CHECK_THAT(error_opening(file), says("a file, not a model"));
  for (const std::string& name : Texts{scratch.path("gone"), "./gone", "../gone", "~/gone", "gone/",
                                       "a/b/c", "a b", "a--b/c"}) {
    CHECK_THAT(error_opening(name), says(name + ": no such folder"));
  }
  CHECK(server.take_requests().empty());
}

TEST_CASE_METHOD(LocalHub,
                 "downloads take the standard layout, and a pinned commit needs no network") {
  const auto model = open();
  CHECK(model->commit() == first_commit);
  const fs::path snapshot = cache / "snapshots" / first_commit;
  CHECK(model->find("config.json") == snapshot / "config.json");
  CHECK(read_bytes(model->find("in folder/copy.json").value()) == config);
  CHECK(read_bytes(model->find("empty").value()).empty());
  CHECK(fetch_weights());
  CHECK_FALSE(model->find("absent"));
  CHECK(fs::read_symlink(snapshot / "weights") == "../../blobs/" + weights_etag);
  CHECK(fs::read_symlink(snapshot / "in folder/copy.json") == "../../../blobs/" + config_etag);
  CHECK(read_bytes(cache / "refs/main") == first_commit);
  CHECK(fs::exists(cache / ".no_exist" / first_commit / "absent"));
  CHECK(fs::exists(scratch.path("home/hub/.locks/models--owner--model/" + weights_etag + ".lock")));
  CHECK(open("refs/pr/1")->find("weights"));
  CHECK(read_bytes(cache / "refs/refs/pr/1") == first_commit);

  server.take_requests();
  const auto pinned = open(first_commit);
  CHECK(pinned->find("weights"));
  CHECK_FALSE(pinned->find("absent"));
  CHECK(server.take_requests().empty());
}

TEST_CASE_METHOD(LocalHub,
                 "a branch that moves shares its unchanged blobs, and a deleted blob comes back") {
  CHECK(fetch_weights());
  server.answer_with(Repository{store.url(), second_commit});
  CHECK(open()->commit() == second_commit);
  CHECK(read_bytes(cache / "refs/main") == first_commit);
  CHECK(fetch_weights());
  CHECK(read_bytes(cache / "refs/main") == second_commit);
  CHECK(ranges().size() == 1);
  fs::remove(cache / "blobs" / weights_etag);
  CHECK(fetch_weights());
  CHECK(ranges().size() == 1);
}

TEST_CASE_METHOD(LocalHub, "without the hub, a warm cache serves and a cold one is an error") {
  CHECK(fetch_weights());
  const auto online = open();
  server.answer_with(silence);
  CHECK_THAT(error_of([&] { return online->find("config.json"); }), says("cannot ask the hub"));
  CHECK(fetch_weights());
  CHECK_FALSE(open()->find("config.json"));
  CHECK_THAT(error_opening("owner/other"),
             says("cannot reach the hub") && says("not in the cache"));

  set("HF_HUB_OFFLINE", "True");
  server.take_requests();
  CHECK(fetch_weights());
  CHECK_FALSE(open(first_commit)->find("config.json"));
  CHECK_THAT(error_opening("owner/model", second_commit), says("HF_HUB_OFFLINE is set"));
  CHECK(server.take_requests().empty());

  set("HF_HUB_OFFLINE", "0");
  server.answer_with(Repository{store.url()});
  CHECK(open(first_commit)->find("config.json"));
}

TEST_CASE_METHOD(LocalHub,
                 "unknown models and revisions are told apart, and leave nothing behind") {
  CHECK_THAT(error_opening("owner/other"), says("owner/other: no such folder, and no such model"));
  CHECK_THAT(error_opening("owner/model", "v9"), says("has no revision \"v9\""));
  CHECK_THAT(error_opening("owner/model", second_commit), says("has no revision"));
  for (const int status : {403, 404}) {
    server.answer_with([status](const Request& request) { return response(request, status); });
    CHECK_THAT(error_opening("owner/model", "v9"), says("no such model"));
  }
  server.answer_with(
      [](const Request& request) { return response(request, 401, "X-Error-Code: GatedRepo\r\n"); });
  CHECK_THAT(error_opening("owner/model"), says("gated"));
  server.answer_with([](const Request& request) { return response(request, 200, "", "<html>"); });
  CHECK_THAT(error_opening("owner/model"), says("names no commit"));

  // A mirror gives no reasons, and may lack a file that the hub has.
  server.answer_with([hub = Repository{store.url()}](const Request& request) {
    const std::string answer = hub(request);
    return answer.starts_with("HTTP/1.1 404") ? response(request, 404) : answer;
  });
  CHECK_THAT(error_opening("owner/model", "v9"), says("has no revision"));
  CHECK_FALSE(open()->find("absent"));
  CHECK_FALSE(fs::exists(cache));
}

TEST_CASE_METHOD(LocalHub,
                 "a busy hub is asked again, and a download that keeps breaking gets there") {
  server.answer_with([hub = Repository{store.url()}, busy = true](const Request& request) mutable {
    return std::exchange(busy, false) ? response(request, 503) : hub(request);
  });
  store.answer_with(Store{.breaks_after = 45'000});
  CHECK(fetch_weights());
  CHECK(ranges() == Texts{"", "bytes=45000-", "bytes=90000-", "bytes=135000-", "bytes=180000-"});
}

TEST_CASE_METHOD(LocalHub, "a download that is cut off is an error, and the next run resumes it") {
  store.answer_with(Store{.breaks_at = 70'000});
  CHECK_THAT(error_of(fetch_weights),
             says("owner/model/weights: the download was cut off after 70000"));
  CHECK_FALSE(fs::exists(cache / "snapshots"));
  ranges();
  store.answer_with(Store{});
  CHECK(fetch_weights());
  CHECK(ranges() == Texts{"bytes=70000-"});
  CHECK_FALSE(fs::exists(incomplete));
}

TEST_CASE_METHOD(LocalHub, "whatever an earlier download left, the file comes out right") {
  const auto leave = [&](const std::string& bytes) { scratch.write(incomplete.string(), bytes); };
  Texts expected;
  SECTION("a server that ignores ranges") {
    leave(weights.substr(0, 999));
    store.answer_with(Store{.honours_ranges = false});
    expected = {"bytes=999-"};
  }
  SECTION("a server that refuses them") {
    leave(weights.substr(0, 999));
    store.answer_with([](const Request& request) {
      return request.header("Range").empty() ? Store{}(request) : response(request, 416);
    });
    expected = {"bytes=999-", ""};
  }
  SECTION("wrong bytes") {
    leave(std::string(999, 'x'));
    expected = {"bytes=999-", ""};
  }
  SECTION("too many bytes") {
    leave(weights + "x");
    expected = {""};
  }
  SECTION("all the bytes") { leave(weights); }
  CHECK(fetch_weights());
  CHECK(ranges() == expected);
}

TEST_CASE_METHOD(LocalHub, "a corrupt download and a full disk are errors that leave no file") {
  std::string flipped = weights;
  flipped[123'456] = static_cast<char>(flipped[123'456] + 1);
  for (const std::string& content : {flipped, weights + weights}) {
    store.answer_with(
        [content](const Request& request) { return response(request, 200, "", content); });
    CHECK_THAT(error_of(fetch_weights), says("the download is corrupt"));
    CHECK(fs::is_empty(cache / "blobs"));
  }
  store.answer_with(Store{});
  const std::string message = error_of([] {
    const test::FileSizeLimit limit(150'000);
    return fetch_weights();
  });
  CHECK_THAT(message, says(".incomplete: cannot write") && says("HF_HUB_CACHE"));
  CHECK(fs::is_empty(cache / "blobs"));
  CHECK(fetch_weights());
}

TEST_CASE_METHOD(LocalHub, "no name from a server or a caller leads out of the cache") {
  server.answer_with(Repository{store.url(), "../../../out"});
  CHECK_THAT(error_opening("owner/model"), says("names no commit"));
  server.answer_with(Repository{store.url(), first_commit, "../../../out"});
  CHECK_THAT(error_of(fetch_weights), says("no checksum"));
  CHECK_THAT(error_opening("owner/model", "../../../out"), says("not the name of a branch"));
  CHECK_THAT(error_of([] { return open()->find("../../../../out"); }), says("inside"));
  CHECK(fs::is_empty(scratch.path()));
}

TEST_CASE_METHOD(LocalHub, "the token goes to the hub alone, and into no message") {
  const auto sent = [](test::LocalServer& to) {
    return to.take_requests().at(0).header("Authorization");
  };
  open();
  CHECK(sent(server).empty());
  scratch.write("home/token", "hf_stored\n");
  open();
  CHECK(sent(server) == "Bearer hf_stored");
  set("HF_TOKEN_PATH", scratch.write("elsewhere", "hf_elsewhere"));
  open();
  CHECK(sent(server) == "Bearer hf_elsewhere");

  set("HF_TOKEN", "hf_secret");
  CHECK(fetch_weights());
  CHECK(std::ranges::all_of(server.take_requests(), [](const Request& request) {
    return request.header("Authorization") == "Bearer hf_secret";
  }));
  CHECK_THAT(store.take_requests().at(0).text, !says("hf_secret"));
  CHECK_THAT(error_opening("owner/other"), says("your token") && !says("hf_secret"));
  set("HF_TOKEN", "hf_secret\r\nHost: other");
  CHECK_THAT(error_opening("owner/model"), says("not an access token") && !says("hf_secret"));
}

TEST_CASE_METHOD(LocalHub, "the variables choose the cache in the standard order") {
  const auto settings = hub::Settings::from_environment;
  set("HF_HOME", "");
  set("HOME", scratch.path("user"));
  CHECK(settings().cache == scratch.path("user/.cache/huggingface/hub"));
  set("XDG_CACHE_HOME", scratch.path("xdg"));
  CHECK(settings().cache == scratch.path("xdg/huggingface/hub"));
  set("HF_HOME", "~/hf");
  CHECK(settings().cache == scratch.path("user/hf/hub"));
  set("HF_HUB_CACHE", scratch.path("own"));
  CHECK(settings().cache == scratch.path("own"));
  CHECK(settings().progress);
  set("HF_HUB_DISABLE_PROGRESS_BARS", "1");
  CHECK_FALSE(settings().progress);
  set("HF_HUB_ETAG_TIMEOUT", "soon");
  CHECK_THAT(error_of(settings), says("HF_HUB_ETAG_TIMEOUT: \"soon\" is not"));
}

TEST_CASE_METHOD(LocalHub, "clients that want one file at once download it once") {
  // Each has its own descriptor of the lock file, and so contends as a process would.
  store.answer_with(Store{.breaks_after = 150'000});
  Texts outcomes(4);
  {
    std::vector<std::jthread> clients;
    clients.reserve(outcomes.size());
    for (std::string& outcome : outcomes) {
      clients.emplace_back([&outcome] { outcome = error_of(fetch_weights); });
    }
  }
  CHECK(outcomes == Texts(4, "no error"));
  CHECK(fetch_weights());
  CHECK(ranges() == Texts{"", "bytes=150000-"});
}

TEST_CASE_METHOD(LocalHub, "huggingface_hub and this client read each other's cache") {
  const std::string ours = open()->find("weights").value();
  CHECK_FALSE(open()->find("absent"));
  // Outside the check, where a skip would count as a failure.
  const std::string theirs = test::run_reference(
      "hub_cache.py", {"owner/model", "weights", "absent", "config.json", "also-absent"});
  CHECK(theirs == ours + "\n");
  server.take_requests();
  const auto model = open(first_commit);
  CHECK(read_bytes(model->find("config.json").value()) == config);
  CHECK_FALSE(model->find("also-absent"));
  CHECK(server.take_requests().empty());
}

}  // namespace
}  // namespace rimando::pretrained
