#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include <algorithm>
#include "common/pretrained/weights/bytes.hpp"
#include "common/pretrained/weights/formats.hpp"
#include "rimando/error.hpp"
#include "rimando/io.hpp"

namespace rimando::pretrained {
namespace weights {
namespace {

using nlohmann::json;

constexpr const char* metadata_key = "__metadata__";

std::vector<std::int64_t> contiguous_strides(const std::vector<std::int64_t>& shape) {
  std::vector<std::int64_t> strides(shape.size());
  std::int64_t stride = 1;
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    strides[axis] = stride;
    stride = times(stride, std::max<std::int64_t>(shape[axis], 1));
  }
  return strides;
}

bool fills(const StoredTensor& tensor, const ElementFormat& format) {
  std::int64_t bytes = format.bytes;
  for (const std::int64_t size : tensor.shape) {
    bytes = times(bytes, size);
  }
  return std::cmp_equal(bytes, tensor.bytes.size());
}

std::vector<std::int64_t> sizes(const json& entry, const char* key) {
  require(entry.contains(key) && entry[key].is_array(), "it lacks a shape or offsets");
  std::vector<std::int64_t> numbers;
  for (const json& item : entry[key]) {
    require(item.is_number_unsigned() && item.get<std::int64_t>() >= 0, "a size is out of range");
    numbers.push_back(item.get<std::int64_t>());
  }
  return numbers;
}

StoredTensor read_tensor(const json& entry, std::string_view data) {
  require(entry.contains("dtype") && entry["dtype"].is_string(), "it lacks a type");
  const std::vector<std::int64_t> range = sizes(entry, "data_offsets");
  require(range.size() == 2 && range[0] <= range[1], "its offsets are not a range");
  require(std::cmp_less_equal(range[1], data.size()), "the file ends too soon");
  StoredTensor tensor{
      .shape = sizes(entry, "shape"),
      .bytes = std::as_bytes(std::span(data.substr(range[0], range[1] - range[0])))};
  tensor.strides = contiguous_strides(tensor.shape);
  const std::string_view dtype = entry["dtype"].get_ref<const std::string&>();
  const ElementFormat* format = find_format(&ElementFormat::dtype, dtype);
  if (format == nullptr) {
    throw Unsupported(fmt::format("it has a tensor of the unsupported type {:?}", dtype));
  }
  require(fills(tensor, *format), "its shape does not match its offsets");
  tensor.type = format->type;
  return tensor;
}

/// No strides at all also mean that.
bool is_contiguous(const StoredTensor& tensor) {
  if (tensor.strides.empty() || tensor.bytes.empty()) {
    return true;
  }
  const std::vector<std::int64_t> expected = contiguous_strides(tensor.shape);
  bool same = tensor.strides.size() == expected.size();
  for (std::size_t axis = 0; same && axis < expected.size(); ++axis) {
    same = tensor.shape[axis] == 1 || tensor.strides[axis] == expected[axis];
  }
  return same;
}

/// The opening of the file. Adds the bytes that follow it to `data`.
std::string lay_out(const StoredTensors& content, std::vector<std::string_view>& data) {
  json header = json::object();
  if (!content.metadata.empty()) {
    header[metadata_key] = content.metadata;
  }
  std::size_t offset = 0;
  // Wider elements come first, so that every tensor is aligned.
  for (const std::int64_t width : {8, 4, 2}) {
    for (const auto& [name, tensor] : content.tensors) {
      const ElementFormat& format = *find_format(&ElementFormat::type, tensor.type);
      if (tensor.type == ElementType::other || name == metadata_key || !fills(tensor, format) ||
          !is_contiguous(tensor)) {
        throw Unsupported(fmt::format("{:?} is not a contiguous tensor of a known type", name));
      }
      if (format.bytes == width) {
        json& entry = header[name];
        entry["dtype"] = format.dtype;
        entry["shape"] = tensor.shape;
        entry["data_offsets"] = {offset, offset + tensor.bytes.size()};
        offset += tensor.bytes.size();
        data.emplace_back(reinterpret_cast<const char*>(tensor.bytes.data()), tensor.bytes.size());
      }
    }
  }
  std::string text = header.dump(-1, ' ', false, json::error_handler_t::replace);
  text.resize((text.size() + 7) / 8 * 8, ' ');
  const std::uint64_t size = text.size();
  return std::string(reinterpret_cast<const char*>(&size), sizeof size) + text;
}

}  // namespace

StoredTensors read_safetensors(std::string_view bytes) {
  const auto header_size = take_number<std::uint64_t>(bytes);
  // The format's own limit.
  require(header_size <= 100'000'000, "its header is too large");
  const std::string_view text = take(bytes, header_size);
  // Each of these may make a value of a hundred bytes. A tensor takes about ten.
  const auto starts_value = [](char byte) { return byte == '[' || byte == '{' || byte == ','; };
  require(std::ranges::count_if(text, starts_value) <= 2'000'000, "its header has too many values");
  const json header = json::parse(text, nullptr, false);
  require(header.is_object(), "its header is not a JSON object");
  StoredTensors stored;
  for (const auto& [name, entry] : header.get_ref<const json::object_t&>()) {
    if (name != metadata_key) {
      try {
        stored.tensors.emplace(name, read_tensor(entry, bytes));
      } catch (const Damaged& damage) {
        throw Damaged(fmt::format("tensor {:?}: {}", name, damage.what()));
      }
    } else if (entry.is_object()) {
      for (const auto& [key, value] : entry.get_ref<const json::object_t&>()) {
        require(value.is_string(), "its metadata is not all text");
        stored.metadata[key] = value.get<std::string>();
      }
    }
  }
  return stored;
}

}  // namespace weights

void write_safetensors(const std::filesystem::path& file, const StoredTensors& content) {
  std::vector<std::string_view> data;
  std::string opening;
  try {
    opening = weights::lay_out(content, data);
  } catch (const std::runtime_error& refusal) {
    throw Error({.file = file.string()}, fmt::format("cannot write: {}", refusal.what()));
  }
  Output output(file);
  output.write(opening);
  for (const std::string_view bytes : data) {
    output.write(bytes);
  }
  output.commit();
}

}  // namespace rimando::pretrained
