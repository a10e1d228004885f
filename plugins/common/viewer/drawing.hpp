#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// The SVG elements that charts are made of. Lengths are pixels, and y grows downwards.
namespace rimando::viewer {

inline constexpr double font_size = 12;
inline constexpr double line_height = 15;

struct Spot {
  double x = 0;
  double y = 0;
};

/// How a series is told from others: by colour, and by shape for those who cannot see it.
struct Look {
  std::string_view colour{};
  std::string_view symbol{};
};

/// Gives each name a look, and the same one every time.
class Palette {
 public:
  Look look_of(const std::string& name);

 private:
  std::map<std::string, std::size_t> indices_;
};

/// Text broken into lines. The font is the reader's, so widths are those of a wide one.
struct Label {
  explicit Label(std::string_view text, double widest = 1e9);

  [[nodiscard]] double height() const { return line_height * static_cast<double>(lines.size()); }
  /// `spot` is halfway up; `anchor` is start, middle or end.
  [[nodiscard]] std::string draw(Spot spot, std::string_view anchor) const;

  std::vector<std::string> lines;
  double width = 0;
};

std::string draw_symbol(Spot spot, Look look);
std::string draw_line(const std::vector<Spot>& spots, std::string_view colour, double width,
                      double opacity = 1);
/// A group that shows `tip` under the pointer.
std::string with_tip(std::string_view tip, std::string_view content);

}  // namespace rimando::viewer
