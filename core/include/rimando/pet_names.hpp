#pragma once

#include <string_view>

#include "rimando/export.hpp"

namespace rimando {

/// A second base class for a language that knows how its names are shortened and softened.
class RIMANDO_API PetNames {
 public:
  PetNames() = default;
  PetNames(const PetNames&) = delete;
  PetNames& operator=(const PetNames&) = delete;
  virtual ~PetNames();

  /// For two words in lower case, such as "paolino" and "paolo".
  [[nodiscard]] virtual bool is_pet_name(std::string_view pet, std::string_view name) const = 0;
};

}  // namespace rimando
