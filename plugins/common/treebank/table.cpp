#include "common/treebank/table.hpp"

#include <algorithm>
#include <string>

#include "rimando/io.hpp"

namespace rimando::treebank {

Fields split(std::string_view text, std::string_view separators) {
  Fields fields;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
    if (end > begin) {
      fields.push_back(text.substr(begin, end - begin));
    }
    begin = end + 1;
  }
  return fields;
}

void for_each_row(const std::filesystem::path& file,
                  const std::function<void(const Fields&, const Location&)>& visit) {
  Input input(file);
  for (std::string line; input.read_line(line);) {
    const Fields fields = split(line, line.find('\t') == std::string::npos ? " " : "\t");
    if (!fields.empty() && fields[0] != "#") {
      visit(fields, input.location());
    }
  }
}

}  // namespace rimando::treebank
