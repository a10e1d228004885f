#include "common/pretrained/hub/settings.hpp"

#include <pwd.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <initializer_list>
#include <system_error>

#include "rimando/error.hpp"
#include "rimando/io.hpp"

namespace rimando::pretrained::hub {
namespace {

namespace fs = std::filesystem;
using Names = std::initializer_list<const char*>;

/// The first that is set and not empty.
std::string variable(Names names, const char* otherwise = "") {
  for (const char* name : names) {
    if (const char* value = std::getenv(name); value != nullptr && *value != '\0') {
      return value;
    }
  }
  return otherwise;
}

bool flag(Names names) {
  const std::string value = variable(names);
  return std::ranges::any_of(Names{"1", "on", "yes", "true"},
                             [&](const char* yes) { return strcasecmp(value.c_str(), yes) == 0; });
}

long seconds(const char* name) {
  const std::string text = variable({name}, "10");
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0' || std::isnan(value) || value <= 0) {
    throw Error({.file = name}, '"' + text + "\" is not a positive number of seconds");
  }
  // libcurl refuses long times, and nine hours are as good as for ever.
  return std::lround(std::clamp(value, 1.0, 32'000.0));
}

fs::path home() {
  if (std::string folder = variable({"HOME"}); !folder.empty()) {
    return folder;
  }
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_dir : ".";
}

fs::path path(Names names, const fs::path& otherwise) {
  const std::string value = variable(names, otherwise.c_str());
  return value == "~" || value.starts_with("~/") ? fs::path(home().string() + value.substr(1))
                                                 : fs::path(value);
}

std::string read_token(const fs::path& file) {
  std::string token = variable({"HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"});
  const std::string source = token.empty() ? file.string() : "HF_TOKEN";
  // Another user's token, in a shared HF_HOME, is no reason to refuse a public model.
  if (std::error_code ignored;
      token.empty() && fs::is_regular_file(file, ignored) && access(file.c_str(), R_OK) == 0) {
    token = read_bytes(file);
  }
  token.erase(0, token.find_first_not_of(" \t\r\n"));
  token.erase(token.find_last_not_of(" \t\r\n") + 1);
  if (std::ranges::any_of(token, [](unsigned char c) { return c <= ' ' || c > '~'; })) {
    throw Error({.file = source}, "this is not an access token, which is one word of ASCII");
  }
  return token;
}

}  // namespace

Settings Settings::from_environment() {
  const fs::path root =
      path({"HF_HOME"}, path({"XDG_CACHE_HOME"}, home() / ".cache") / "huggingface");
  std::string endpoint = variable({"HF_ENDPOINT"}, "https://huggingface.co");
  endpoint.erase(endpoint.find_last_not_of('/') + 1);
  if (!endpoint.starts_with("https://") && !endpoint.starts_with("http://")) {
    throw Error({.file = "HF_ENDPOINT"}, "the address must begin with https:// or http://");
  }
  return {
      .endpoint = endpoint,
      .cache = path({"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"}, root / "hub"),
      .token = flag({"HF_HUB_DISABLE_IMPLICIT_TOKEN"})
                   ? ""
                   : read_token(path({"HF_TOKEN_PATH"}, root / "token")),
      .offline = flag({"HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"}),
      .progress = !flag({"HF_HUB_DISABLE_PROGRESS_BARS"}),
      .question_seconds = seconds("HF_HUB_ETAG_TIMEOUT"),
      .silence_seconds = seconds("HF_HUB_DOWNLOAD_TIMEOUT"),
      .certificate_file = variable({"SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE"}),
      .certificate_folder = variable({"SSL_CERT_DIR"}),
  };
}

}  // namespace rimando::pretrained::hub
