#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string_view>
#include <vector>

namespace rimando::pretrained::weights {

/// A value of a pickle. A call is only recorded, never made.
struct Pickled {
  enum class Kind : std::uint8_t {
    none,
    integer,
    /// A real number, or an integer beyond 64 bits.
    other_number,
    text,
    /// A tuple or a list.
    sequence,
    /// Its items are keys and values in turn.
    dictionary,
    /// A class or a function, named in `text`.
    global,
    /// Of the function named in `text`. Its one item is the arguments.
    call,
    /// Its one item is the id under which the writer stored something outside the pickle.
    reference,
  };

  Kind kind = Kind::none;
  std::int64_t number = 0;
  std::string_view text{};
  std::vector<const Pickled*> items{};

  /// These throw `Damaged` for a value of another kind.
  [[nodiscard]] std::int64_t integer() const;
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] std::span<const Pickled* const> sequence(std::size_t least = 0) const;
};

inline constexpr std::string_view rebuild_tensor = "torch._utils._rebuild_tensor_v2";
inline constexpr std::string_view rebuild_parameter = "torch._utils._rebuild_parameter";

/// Reads the part of Python's pickle protocols 2 to 5 that state dicts use.
class PickleReader {
 public:
  /// Removes one pickle from the front of `bytes`. The value lives as long as the reader and the
  /// bytes. Throws `Damaged`, or `Unsupported` for any class or function but a state dict's.
  const Pickled& read(std::string_view& bytes);

 private:
  /// Values may be shared, cyclic or nested without limit, so none owns another.
  std::deque<Pickled> values_;
};

}  // namespace rimando::pretrained::weights
