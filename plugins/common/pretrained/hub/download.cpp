#include "common/pretrained/hub/download.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <array>
#include <fstream>
#include <memory>
#include <span>

#include "common/pretrained/hub/cache.hpp"
#include "common/pretrained/hub/http.hpp"
#include "rimando/error.hpp"
#include "rimando/log.hpp"

namespace rimando::pretrained::hub {
namespace {

namespace fs = std::filesystem;

std::string etag_of(const fs::path& file, std::uint64_t size, bool as_git_blob) {
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  if (!hash ||
      EVP_DigestInit_ex(hash.get(), as_git_blob ? EVP_sha1() : EVP_sha256(), nullptr) != 1) {
    throw Error({.file = file.string()}, "OpenSSL cannot compute its checksum");
  }
  if (as_git_blob) {
    const std::string header = fmt::format("blob {}", size) + '\0';
    EVP_DigestUpdate(hash.get(), header.data(), header.size());
  }
  std::ifstream input(file, std::ios::binary);
  std::string block(std::size_t{1} << 18U, '\0');
  while (input.read(block.data(), std::ssize(block)).gcount() > 0) {
    EVP_DigestUpdate(hash.get(), block.data(), input.gcount());
  }
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  unsigned length = 0;
  EVP_DigestFinal_ex(hash.get(), digest.data(), &length);
  std::string etag;
  for (const unsigned char byte : std::span(digest).first(length)) {
    etag += fmt::format("{:02x}", byte);
  }
  return etag;
}

std::string describe_size(std::uint64_t bytes) {
  return bytes < 1'000'000 ? fmt::format("{} bytes", bytes)
                           : fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

/// One request for the rest of a file.
struct Attempt {
  Reply reply{};
  /// The server sent other bytes than those asked for, or too many.
  bool misfit = false;
};

Attempt fetch_rest(const Settings& settings, const RemoteFile& remote, CacheFile& part,
                   std::optional<log::Progress>& progress) {
  const std::uint64_t start = part.size();
  std::uint64_t reached = start;
  std::optional<std::uint64_t> offset;
  Attempt attempt;
  attempt.reply =
      get(settings, remote.path, start, [&](const Reply& reply, std::string_view bytes) {
        if (!offset) {
          const bool partial = reply.status == 206;
          offset = partial ? start : 0;
          attempt.misfit =
              partial &&
              !reply.header("content-range").starts_with(fmt::format("bytes {}-", start));
        }
        attempt.misfit = attempt.misfit || (remote.size && *offset + bytes.size() > *remote.size);
        if (attempt.misfit) {
          return false;
        }
        part.write_at(*offset, bytes);
        *offset += bytes.size();
        if (progress && *offset > reached) {
          progress->advance(*offset - reached);
          reached = *offset;
        }
        return true;
      });
  attempt.misfit = attempt.misfit || attempt.reply.status == 416;
  return attempt;
}

/// False when the server's bytes do not fit the file.
bool fill(const Settings& settings, const RemoteFile& remote, CacheFile& part) {
  std::optional<log::Progress> progress;
  if (settings.progress && remote.size && *remote.size > part.size()) {
    progress.emplace(fs::path(remote.label).filename().string(), *remote.size - part.size());
  }
  int failures = 0;
  while (!remote.size || part.size() < *remote.size) {
    const std::uint64_t before = part.size();
    const auto [reply, misfit] = fetch_rest(settings, remote, part, progress);
    const bool accepted = reply.status / 100 == 2;
    if (misfit) {
      return false;
    }
    if (remote.size ? part.size() == *remote.size : accepted && reply.failure.empty()) {
      break;
    }
    if (!accepted && !reply.worth_retrying()) {
      throw Error({.file = remote.label}, "the hub refuses the download: " + reply.describe(),
                  "a private or gated model needs a token in HF_TOKEN");
    }
    // A connection that keeps breaking but gets on each time is worth staying with.
    failures = part.size() > before ? 1 : failures + 1;
    if (failures == most_attempts) {
      throw Error({.file = remote.label},
                  fmt::format("the download was cut off after {}: {}", describe_size(part.size()),
                              accepted && reply.failure.empty() ? "the server sent no more"
                                                                : reply.describe()),
                  "run the command again, and it goes on from there");
    }
    back_off(failures);
  }
  return true;
}

}  // namespace

void download(const Settings& settings, const RemoteFile& remote, const fs::path& blob) {
  const fs::path incomplete = blob.string() + ".incomplete";
  // A second round, because the damage may lie in what an earlier run left.
  for (int round = 0; round < 2; ++round) {
    CacheFile part(incomplete);
    log::info(fmt::format("downloading {}{}{}", remote.label,
                          remote.size ? " (" + describe_size(*remote.size) + ")" : "",
                          part.size() > 0 ? ", from " + describe_size(part.size()) + " on" : ""));
    if (fill(settings, remote, part) &&
        etag_of(incomplete, part.size(), remote.etag.size() == sha1_digits) == remote.etag) {
      part.rename_to(blob);
      return;
    }
    part.remove();
  }
  throw Error({.file = remote.label},
              "the download is corrupt: it differs from the size or checksum that the hub gives",
              "try again; if it recurs, check any proxy, or mirror in HF_ENDPOINT");
}

}  // namespace rimando::pretrained::hub
