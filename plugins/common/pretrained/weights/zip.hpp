#pragma once

#include <map>
#include <string_view>

namespace rimando::pretrained::weights {

/// The members of an uncompressed zip or zip64 archive by name, as views of it. Their checksums are
/// not read, since that would page in every weight. Throws `Damaged` or `Unsupported`.
std::map<std::string_view, std::string_view> zip_members(std::string_view archive);

}  // namespace rimando::pretrained::weights
