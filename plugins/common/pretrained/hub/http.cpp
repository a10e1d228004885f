#include "common/pretrained/hub/http.hpp"

#include <curl/curl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <exception>
#include <memory>
#include <thread>
#include <utility>

#include "rimando/error.hpp"

namespace rimando::pretrained::hub {
namespace {

/// Null while libcurl's own are there. A bundled libcurl looks for them where it was built.
const char* system_certificates() {
  const char* own = curl_version_info(CURLVERSION_NOW)->cainfo;
  if (own == nullptr || access(own, R_OK) == 0) {
    return nullptr;
  }
  for (const char* file : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                           "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
    if (access(file, R_OK) == 0) {
      return file;
    }
  }
  return nullptr;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

CURL* new_handle() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  CURL* handle = started == CURLE_OK ? curl_easy_init() : nullptr;
  if (handle == nullptr) {
    throw Error("libcurl does not start");
  }
  return handle;
}

class Exchange {
 public:
  /// Without a `reader`, it asks for the headers alone.
  Exchange(const Settings& settings, const std::string& path, BodyReader reader)
      : reader_(std::move(reader)) {
    set(CURLOPT_URL, (settings.endpoint + path).c_str());
    set(CURLOPT_NOBODY, reader_ ? 0L : 1L);
    set(CURLOPT_USERAGENT, "rimando");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, 10L);
    set(CURLOPT_REDIR_PROTOCOLS_STR,
        settings.endpoint.starts_with("https:") ? "https" : "http,https");
    set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    set(CURLOPT_ERRORBUFFER, detail_.data());
    set(CURLOPT_HEADERFUNCTION, &deliver<&Exchange::take_header>);
    set(CURLOPT_HEADERDATA, this);
    set(CURLOPT_WRITEFUNCTION, &deliver<&Exchange::take_body>);
    set(CURLOPT_WRITEDATA, this);
    if (!settings.certificate_file.empty()) {
      set(CURLOPT_CAINFO, settings.certificate_file.c_str());
    } else if (const char* file = system_certificates()) {
      set(CURLOPT_CAINFO, file);
    }
    if (!settings.certificate_folder.empty()) {
      set(CURLOPT_CAPATH, settings.certificate_folder.c_str());
    }
    if (!settings.token.empty()) {
      // libcurl withholds it once a redirect changes the host, the port or the scheme.
      set(CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
      set(CURLOPT_XOAUTH2_BEARER, settings.token.c_str());
    }
  }
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange() = default;

  template <class Value>
  void set(CURLoption option, Value value) {
    if (const CURLcode code = curl_easy_setopt(handle_.get(), option, value); code != CURLE_OK) {
      throw Error(fmt::format("libcurl refuses option {}: {}", static_cast<int>(option),
                              curl_easy_strerror(code)));
    }
  }

  Reply perform() {
    const CURLcode code = curl_easy_perform(handle_.get());
    if (thrown_) {
      std::rethrow_exception(thrown_);
    }
    if (code != CURLE_OK && !hung_up_) {
      reply_.failure = detail_[0] != '\0' ? detail_.data() : curl_easy_strerror(code);
    }
    return reply_;
  }

 private:
  /// Keeps exceptions out of libcurl's frames.
  template <bool (Exchange::*take)(std::string_view)>
  static std::size_t deliver(char* data, std::size_t size, std::size_t count, void* context) {
    auto& self = *static_cast<Exchange*>(context);
    try {
      if ((self.*take)({data, size * count})) {
        return size * count;
      }
    } catch (...) {
      self.thrown_ = std::current_exception();
    }
    self.hung_up_ = true;
    return 0;
  }

  bool take_header(std::string_view line) {
    line = trim(line);
    if (line.empty()) {
      // The store that holds large files has nothing to add, and may refuse HEAD.
      return static_cast<bool>(reader_) || !reply_.headers.contains("x-linked-etag") ||
             !reply_.headers.contains("x-linked-size");
    }
    if (line.starts_with("HTTP/")) {
      const std::string_view code = trim(line.substr(std::min(line.find(' '), line.size())));
      reply_.status = 0;
      std::from_chars(code.data(), code.data() + code.size(), reply_.status);
      std::erase_if(reply_.headers, [](const auto& old) { return !old.first.starts_with("x-"); });
    } else if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
      std::string name(line.substr(0, colon));
      std::ranges::transform(name, name.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
      });
      reply_.headers.emplace(std::move(name), trim(line.substr(colon + 1)));
    }
    return true;
  }

  bool take_body(std::string_view bytes) {
    return reader_ && reply_.status / 100 == 2 && reader_(reply_, bytes);
  }

  BodyReader reader_;
  Reply reply_;
  std::exception_ptr thrown_;
  bool hung_up_ = false;
  std::array<char, CURL_ERROR_SIZE> detail_{};
  std::unique_ptr<CURL, void (*)(CURL*)> handle_{new_handle(), curl_easy_cleanup};
};

}  // namespace

std::string Reply::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string() : found->second;
}

bool Reply::worth_retrying() const {
  return !failure.empty() || status == 408 || status == 429 || status >= 500;
}

std::string Reply::describe() const {
  return failure.empty() ? fmt::format("HTTP status {}", status) : failure;
}

Reply head(const Settings& settings, const std::string& path) {
  Exchange exchange(settings, path, nullptr);
  exchange.set(CURLOPT_TIMEOUT, settings.question_seconds);
  return exchange.perform();
}

Reply get(const Settings& settings, const std::string& path, std::uint64_t offset,
          const BodyReader& reader) {
  Exchange exchange(settings, path, reader);
  exchange.set(CURLOPT_CONNECTTIMEOUT, settings.silence_seconds);
  exchange.set(CURLOPT_LOW_SPEED_LIMIT, 1L);
  exchange.set(CURLOPT_LOW_SPEED_TIME, settings.silence_seconds);
  if (offset > 0) {
    exchange.set(CURLOPT_RANGE, fmt::format("{}-", offset).c_str());
  }
  return exchange.perform();
}

std::string escape(std::string_view text, std::string_view kept) {
  std::string escaped;
  for (const char c : text) {
    if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' ||
        c == '_' || c == '.' || kept.find(c) != std::string_view::npos) {
      escaped += c;
    } else {
      escaped += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return escaped;
}

void back_off(int failures) {
  std::this_thread::sleep_for(std::chrono::milliseconds(125U << static_cast<unsigned>(failures)));
}

}  // namespace rimando::pretrained::hub
