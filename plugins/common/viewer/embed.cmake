# Writes `output`, the source that defines what assets.hpp declares, from the files in `assets`.
foreach(asset IN LISTS assets)
  cmake_path(GET asset EXTENSION extension)
  file(READ ${asset} content)
  string(APPEND joined${extension} "${content}")
endforeach()

# The modules become one, since a page that fetches nothing cannot import.
string(REGEX REPLACE "\nimport [^;]*;" "" joined.js "${joined.js}")

file(WRITE ${output} "#include \"common/viewer/assets.hpp\"
namespace rimando::viewer::assets {
const std::string_view style = R\"asset(${joined.css})asset\";
const std::string_view controls = R\"asset(${joined.html})asset\";
const std::string_view script = R\"asset(${joined.js})asset\";
}
")
