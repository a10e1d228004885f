#include "common/pretrained/hub/hub_files.hpp"

#include <fmt/format.h>

#include <charconv>
#include <mutex>
#include <system_error>
#include <utility>

#include "common/pretrained/hub/cache.hpp"
#include "common/pretrained/hub/download.hpp"
#include "common/pretrained/hub/http.hpp"
#include "rimando/error.hpp"
#include "rimando/log.hpp"

namespace rimando::pretrained::hub {
namespace {

namespace fs = std::filesystem;

/// Any name would do: the hub tells the commit even for a file that is not there.
constexpr std::string_view probe_file = "config.json";

bool describes_file(const Reply& reply) {
  return reply.failure.empty() && reply.status >= 200 && reply.status < 400;
}

/// A bare 404, as mirrors give, may also mean that the model or the revision is unknown.
bool confirms_absence(const Reply& reply) {
  const std::string code = reply.header("x-error-code");
  return reply.status == 404 &&
         (code == "EntryNotFound" || (code.empty() && !reply.header("x-repo-commit").empty()));
}

std::string etag_in(const Reply& reply) {
  std::string etag =
      reply.header(reply.headers.contains("x-linked-etag") ? "x-linked-etag" : "etag");
  if (etag.starts_with("W/")) {
    etag.erase(0, 2);
  }
  std::erase(etag, '"');
  return etag;
}

std::optional<std::uint64_t> size_in(const Reply& reply) {
  std::string text = reply.header("x-linked-size");
  if (text.empty() && reply.status == 200) {
    text = reply.header("content-length");
  }
  std::uint64_t size = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), size).ec != std::errc()) {
    return std::nullopt;
  }
  return size;
}

class HubFiles final : public ModelFiles {
 public:
  HubFiles(std::string name, std::string revision)
      : name_(std::move(name)), revision_(std::move(revision)) {
    if (!stays_inside(revision_)) {
      fail(fmt::format("{:?} is not the name of a branch, a tag or a commit", revision_));
    }
    const std::optional<std::string> cached = cache_.commit_of(revision_);
    if (settings_.offline && !cached) {
      fail(fmt::format("{}, and HF_HUB_OFFLINE is set", not_cached()),
           "unset it for one run, or name a folder that holds the model");
    }
    if (cached && (settings_.offline || *cached == revision_)) {
      commit_ = *cached;
      return;
    }
    const Reply reply = ask(revision_, probe_file, cached ? 1 : most_attempts);
    commit_ = reply.header("x-repo-commit");
    if ((describes_file(reply) || confirms_absence(reply)) && is_hash(commit_, sha1_digits)) {
      if (is_hash(revision_, sha1_digits) && commit_ != revision_) {
        fail(fmt::format("the hub offers commit {} in place of {}", commit_, revision_));
      }
      contact_ = Contact::made;
    } else if (cached) {
      commit_ = *cached;
      lose_contact(reply);
    } else {
      explain(reply);
    }
  }

  [[nodiscard]] const std::string& name() const override { return name_; }
  [[nodiscard]] const std::string& commit() const override { return commit_; }

  [[nodiscard]] std::optional<fs::path> find(std::string_view file) const override {
    if (!stays_inside(file)) {
      fail(fmt::format("{:?} is not a file inside the model", file));
    }
    const std::scoped_lock lock(mutex_);
    if (!cache_.find(commit_, file) && !cache_.known_absent(commit_, file)) {
      fetch(file);
    }
    std::optional<fs::path> found = cache_.find(commit_, file);
    // Only now, so that a branch never names a commit of which the cache has nothing.
    if (found && contact_ == Contact::made) {
      cache_.note_commit(revision_, commit_);
    }
    return found;
  }

 private:
  enum class Contact : std::uint8_t { untried, made, impossible };

  [[noreturn]] void fail(const std::string& cause, const std::string& fix = {}) const {
    throw Error({.file = name_}, cause, fix);
  }

  [[nodiscard]] std::string not_cached() const {
    return fmt::format("revision {:?} of this model is not in the cache at {}", revision_,
                       settings_.cache.string());
  }

  [[nodiscard]] std::string path(const std::string& revision, std::string_view file) const {
    return fmt::format("/{}/resolve/{}/{}", name_, escape(revision), escape(file, "/"));
  }

  [[nodiscard]] Reply ask(const std::string& revision, std::string_view file, int attempts) const {
    Reply reply = head(settings_, path(revision, file));
    for (int failures = 1; failures < attempts && reply.worth_retrying(); ++failures) {
      back_off(failures);
      reply = head(settings_, path(revision, file));
    }
    return reply;
  }

  void lose_contact(const Reply& reply) const {
    contact_ = Contact::impossible;
    log::warning(fmt::format("{}: cannot ask the hub ({}); using commit {:.7} from the cache",
                             name_, reply.describe(), commit_));
  }

  /// Why a revision could not be settled.
  [[noreturn]] void explain(const Reply& reply) const {
    if (reply.worth_retrying()) {
      fail(fmt::format("cannot reach the hub ({}), and {}", reply.describe(), not_cached()),
           "connect for one run, or name a folder that holds the model");
    }
    const std::string code = reply.header("x-error-code");
    if (code == "GatedRepo") {
      fail("this model is gated", "accept its terms on the hub, and put your token in HF_TOKEN");
    }
    if (code == "RevisionNotFound" || (reply.status == 404 && code.empty() && revision_ != "main" &&
                                       describes_file(ask("main", probe_file, 1)))) {
      fail(fmt::format("this model has no revision {:?}", revision_),
           "name a branch, a tag or a commit that it has");
    }
    if (reply.status == 401 || reply.status == 403 || reply.status == 404) {
      fail(fmt::format("no such folder, and no such model on the hub ({})", reply.describe()),
           settings_.token.empty()
               ? "check the name; a private model needs a token in HF_TOKEN"
               : "check the name, and that your token is valid and may read the model");
    }
    fail(fmt::format("the server's answer ({}) names no commit", reply.describe()),
         "check any proxy, and that HF_ENDPOINT is a Hugging Face hub");
  }

  void fetch(std::string_view file) const {
    if (contact_ != Contact::impossible) {
      const Reply reply = ask(commit_, file, most_attempts);
      if (describes_file(reply) || reply.status == 404) {
        contact_ = Contact::made;
        store(file, reply);
        return;
      }
      // Once the hub has answered, going on without a file could quietly change the model.
      if (contact_ == Contact::made) {
        fail(fmt::format("cannot ask the hub for {}: {}", file, reply.describe()),
             "try again, or set HF_HUB_OFFLINE=1 to make do with the cache");
      }
      lose_contact(reply);
    }
    log::warning(
        fmt::format("{}: the cache has no {} and the hub cannot be asked, so it counts as absent",
                    name_, file));
  }

  void store(std::string_view file, const Reply& reply) const {
    if (reply.status == 404) {
      if (confirms_absence(reply)) {
        cache_.note_absent(commit_, file);
      }
      return;
    }
    const RemoteFile remote{.label = fmt::format("{}/{}", name_, file),
                            .path = path(commit_, file),
                            .etag = etag_in(reply),
                            .size = size_in(reply)};
    if (!is_hash(remote.etag, sha1_digits) && !is_hash(remote.etag, sha256_digits)) {
      fail(fmt::format("the server gives no checksum for {}", file),
           "check any proxy, and that HF_ENDPOINT is a Hugging Face hub");
    }
    if (const std::string offered = reply.header("x-repo-commit");
        !offered.empty() && offered != commit_) {
      fail(
          fmt::format("the hub offers {} from commit {:?} in place of {}", file, offered, commit_));
    }
    CacheFile lock(cache_.lock_file(remote.etag));
    lock.lock("waiting for another download of " + remote.label);
    if (cache_.find(commit_, file)) {
      return;
    }
    const fs::path blob = cache_.blob(remote.etag);
    std::error_code missing;
    if (const auto size = fs::file_size(blob, missing);
        missing || size != remote.size.value_or(size)) {
      download(settings_, remote, blob);
    }
    cache_.link(remote.etag, commit_, file);
  }

  std::string name_;
  std::string revision_;
  std::string commit_;
  Settings settings_ = Settings::from_environment();
  Cache cache_{settings_.cache, name_};
  mutable std::mutex mutex_;
  mutable Contact contact_ = settings_.offline ? Contact::impossible : Contact::untried;
};

}  // namespace

std::unique_ptr<ModelFiles> open_repository(const std::string& name, const std::string& revision) {
  return std::make_unique<HubFiles>(name, revision);
}

}  // namespace rimando::pretrained::hub
