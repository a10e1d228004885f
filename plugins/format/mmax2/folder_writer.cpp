#include <fmt/format.h>

#include <algorithm>

#include "mmax2.hpp"
#include "rimando/io.hpp"

namespace rimando::formats::mmax2 {
namespace {

namespace fs = std::filesystem;

constexpr const char* basedata = "Basedata/";
constexpr const char* markables = "markables/";

/// Takes the place of the child of that name, if there is one.
void put_child(Element& parent, Element child) {
  const auto old = std::ranges::find(parent.children, child.name, &Element::name);
  (old == parent.children.end() ? parent.children.emplace_back() : *old) = std::move(child);
}

fs::path as_project(const fs::path& folder) {
  if (folder.extension() == ".mmax") {
    throw Error({folder}, "an MMAX2 project is a folder, with a .mmax file for each document",
                "name the folder");
  }
  return folder;
}

}  // namespace

FolderWriter::FolderWriter(const fs::path& folder) : folder_(as_project(folder)) {}

void FolderWriter::write(const fs::path& file, const Element& root) const {
  if (fs::exists(folder_.temporary() / file)) {
    throw Error({folder_.path() / file}, "two levels would be written to this file",
                "rename one of the documents or levels");
  }
  // MMAX2's own parser opens the DTD, to learn which attribute is the id.
  const bool has_dtd = root.name == "words" || root.name == "markables";
  const fs::path folder = (folder_.temporary() / file).parent_path();
  if (has_dtd && fs::create_directory(folder)) {
    write_file(folder / (root.name + ".dtd"),
               fmt::format("<!ELEMENT {0}s ({0}*)>\n<!ELEMENT {0} (#PCDATA)>\n"
                           "<!ATTLIST {0} id ID #REQUIRED>\n",
                           root.name.substr(0, root.name.size() - 1)));
  }
  const std::string doctype =
      has_dtd ? fmt::format("<!DOCTYPE {0} SYSTEM \"{0}.dtd\">\n", root.name) : "";
  write_file(folder_.temporary() / file, std::string(xml_declaration) + doctype + to_xml(root));
}

void FolderWriter::add(Element text) {
  Element project = text.child("mmax_project");
  const std::string stem = folder_.unused_stem(project["id"]);
  if (stem == project["id"]) {
    project.set("id", {});
  }
  put_child(project, {.name = "words", .text = stem + "_words.xml"});
  write(stem + ".mmax", project);
  write(basedata + stem + "_words.xml", text.child("words"));
  if (common_paths_.children.empty()) {
    common_paths_.children = text.child("common_paths").children;
  }
  for (Element& level : text.children) {
    if (level.name == "level") {
      const std::string ending = fmt::format("_{}_level.xml", safe_name(level["name"]));
      write(fmt::format("{}{}{}", markables, stem, ending), level.child("markables"));
      if (listed_.emplace(level["name"]).second) {
        levels_.children.push_back(
            {.name = "level", .attributes = std::move(level.attributes), .text = '$' + ending});
      }
    }
  }
}

void FolderWriter::commit() {
  put_child(common_paths_, {.name = "basedata_path", .text = basedata});
  put_child(common_paths_, {.name = "markable_path", .text = markables});
  put_child(common_paths_, levels_);
  write("common_paths.xml", common_paths_);
  folder_.commit();
}

}  // namespace rimando::formats::mmax2
