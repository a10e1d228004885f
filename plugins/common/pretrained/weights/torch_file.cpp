#include <fmt/format.h>

#include <map>
#include <utility>

#include "common/pretrained/weights/bytes.hpp"
#include "common/pretrained/weights/formats.hpp"
#include "common/pretrained/weights/pickle.hpp"
#include "common/pretrained/weights/zip.hpp"

namespace rimando::pretrained::weights {
namespace {

using Kind = Pickled::Kind;
using Storages = std::map<std::string_view, std::string_view>;

/// A tensor as the pickle describes it. Several may view one storage.
struct View {
  std::string_view storage{};
  const ElementFormat* format = nullptr;
  /// In elements.
  std::int64_t offset = 0;
  std::vector<std::int64_t> shape{};
  std::vector<std::int64_t> strides{};
};

std::vector<std::int64_t> sizes(const Pickled& tuple) {
  require(tuple.sequence().size() <= 64, "a tensor has too many dimensions");
  std::vector<std::int64_t> numbers;
  for (const Pickled* item : tuple.sequence()) {
    numbers.push_back(item->integer());
  }
  return numbers;
}

View describe_tensor(const Pickled& value) {
  const Pickled& call = value.text == rebuild_parameter ? *value.items[0]->sequence(1)[0] : value;
  require(call.kind == Kind::call && call.text == rebuild_tensor, "its pickle lacks a tensor");
  const auto arguments = call.items[0]->sequence(4);
  require(arguments[0]->kind == Kind::reference, "a tensor has no storage");
  // "storage", its class, its key, its device, its size, and in the legacy layout what it views.
  const auto id = arguments[0]->items[0]->sequence(5);
  if (id.size() > 5 && id[5]->kind != Kind::none) {
    throw Unsupported("it has views of storages, from the earliest releases of PyTorch");
  }
  View view{.storage = id[2]->name(),
            .format = find_format(&ElementFormat::storage, id[1]->text),
            .offset = arguments[1]->integer(),
            .shape = sizes(*arguments[2]),
            .strides = sizes(*arguments[3])};
  require(view.format != nullptr, "a storage has no type");
  require(view.shape.size() == view.strides.size(), "a tensor's strides do not match its shape");
  return view;
}

std::map<std::string_view, View> describe_tensors(const Pickled& root) {
  std::map<std::string_view, View> views;
  if (root.kind == Kind::dictionary) {
    for (std::size_t index = 0; index < root.items.size(); index += 2) {
      if (const Pickled& value = *root.items[index + 1]; value.kind == Kind::call) {
        views[root.items[index]->name()] = describe_tensor(value);
      } else if (value.kind == Kind::dictionary && !value.items.empty()) {
        throw Unsupported("it nests dictionaries, as a training checkpoint does");
      }
    }
  }
  if (views.empty()) {
    throw Unsupported("it holds no dictionary of tensors");
  }
  return views;
}

StoredTensor locate(const View& view, std::string_view storage) {
  std::int64_t count = 1;
  std::int64_t last = 0;
  for (std::size_t axis = 0; axis < view.shape.size(); ++axis) {
    count = times(count, view.shape[axis]);
    last = plus(last, times(std::max<std::int64_t>(view.shape[axis], 1) - 1, view.strides[axis]));
  }
  const std::int64_t start = times(view.offset, view.format->bytes);
  const std::int64_t size = times(plus(last, 1), view.format->bytes);
  require(count == 0 || std::cmp_less_equal(plus(start, size), storage.size()),
          "a tensor reaches beyond its storage");
  return {.type = view.format->type,
          .shape = view.shape,
          .strides = view.strides,
          .bytes = std::as_bytes(
              std::span(count == 0 ? storage.substr(0, 0) : storage.substr(start, size)))};
}

StoredTensors locate_all(const std::map<std::string_view, View>& views, const Storages& storages,
                         const std::string& prefix) {
  StoredTensors stored;
  for (const auto& [name, view] : views) {
    const auto storage = storages.find(prefix + std::string(view.storage));
    if (storage == storages.end()) {
      throw Damaged(fmt::format("the data of tensor {:?} is missing", name));
    }
    stored.tensors.emplace(name, locate(view, storage->second));
  }
  return stored;
}

}  // namespace

StoredTensors read_torch_zip(std::string_view bytes) {
  const Storages members = zip_members(bytes);
  require(!members.empty(), "its zip directory is empty");
  // All lie in one folder, named after the file as it was saved.
  const std::string_view first = members.begin()->first;
  const std::string folder(first.substr(0, first.find('/')));
  const auto pickle = members.find(folder + "/data.pkl");
  if (pickle == members.end()) {
    throw Unsupported("it is a zip archive without data.pkl, so torch.save did not write it");
  }
  if (const auto order = members.find(folder + "/byteorder");
      order != members.end() && order->second != "little") {
    throw Unsupported("its numbers are not little-endian");
  }
  PickleReader reader;
  std::string_view rest = pickle->second;
  return locate_all(describe_tensors(reader.read(rest)), members, folder + "/data/");
}

StoredTensors read_torch_legacy(std::string_view bytes) {
  // Five pickles: a magic number, a version, the machine, the object and the storages' keys. Then
  // each storage, after its number of elements, always little-endian.
  PickleReader reader;
  if (reader.read(bytes).text != "\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19") {
    throw Unsupported("it is a pickle that torch.save did not write");
  }
  require(reader.read(bytes).integer() == 1001, "its version is unknown");
  reader.read(bytes);
  const auto views = describe_tensors(reader.read(bytes));
  std::map<std::string_view, std::int64_t> element_bytes;
  for (const auto& [name, view] : views) {
    element_bytes[view.storage] = view.format->bytes;
  }
  Storages storages;
  for (const Pickled* key : reader.read(bytes).sequence()) {
    const auto element = element_bytes.find(key->name());
    if (element == element_bytes.end()) {
      throw Unsupported("it holds tensors outside its dictionary");
    }
    const auto count = take_number<std::int64_t>(bytes);
    storages[key->name()] = take(bytes, times(count, element->second));
  }
  return locate_all(views, storages, "");
}

}  // namespace rimando::pretrained::weights
