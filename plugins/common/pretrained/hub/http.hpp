#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "common/pretrained/hub/settings.hpp"

namespace rimando::pretrained::hub {

/// The last answer in a chain of redirects.
struct Reply {
  int status = 0;
  /// By lower-case name. The hub's own, "x-…", are kept from the earlier answers too.
  std::map<std::string, std::string> headers{};
  /// Why the exchange broke off; empty when it did not.
  std::string failure{};

  /// Empty when there is none.
  [[nodiscard]] std::string header(const std::string& name) const;
  /// Whether the same request may fare better later.
  [[nodiscard]] bool worth_retrying() const;
  /// The failure or the status, for messages.
  [[nodiscard]] std::string describe() const;
};

/// Takes part of the body of a successful answer, and gives false to hang up. May throw.
using BodyReader = std::function<bool(const Reply& reply, std::string_view bytes)>;

/// `path` follows the endpoint. Redirects are followed until the hub has described the file.
Reply head(const Settings& settings, const std::string& path);
/// Asks for the bytes from `offset` on; the server may send them all instead.
Reply get(const Settings& settings, const std::string& path, std::uint64_t offset,
          const BodyReader& reader);

/// Percent-encodes all but the unreserved characters and those of `kept`.
std::string escape(std::string_view text, std::string_view kept = {});

inline constexpr int most_attempts = 4;
/// Sleeps, twice as long with each failure.
void back_off(int failures);

}  // namespace rimando::pretrained::hub
