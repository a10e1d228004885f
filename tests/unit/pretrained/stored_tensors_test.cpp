#include "common/pretrained/stored_tensors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

#include "failures.hpp"
#include "rimando/io.hpp"
#include "support/models.hpp"

namespace rimando::pretrained {
namespace {

namespace fs = std::filesystem;
using test::error_of;
using test::says;

constexpr std::array<std::string_view, 6> type_names{"float32", "float16", "bfloat16",
                                                     "float64", "int64",   "other"};
constexpr std::array<std::size_t, 6> type_widths{4, 2, 2, 8, 8, 1};

/// Throws `std::out_of_range` if the strides lead outside the bytes.
void append_elements(const StoredTensor& tensor, std::size_t axis, std::int64_t place,
                     std::string& text) {
  if (axis < tensor.shape.size()) {
    for (std::int64_t index = 0; index < tensor.shape[axis]; ++index) {
      append_elements(tensor, axis + 1, place + index * tensor.strides.at(axis), text);
    }
    return;
  }
  const std::size_t width = type_widths.at(static_cast<std::size_t>(tensor.type));
  const std::string_view bytes(reinterpret_cast<const char*>(tensor.bytes.data()),
                               tensor.bytes.size());
  for (std::size_t byte = 0; byte < width; ++byte) {
    text += fmt::format("{:02x}", static_cast<unsigned char>(bytes.at(place * width + byte)));
  }
}

/// As weight_files.py prints them.
std::string listing(const StoredTensors& stored) {
  std::string text;
  for (const auto& [name, tensor] : stored.tensors) {
    text += fmt::format("{} {} ", name, type_names.at(static_cast<std::size_t>(tensor.type)));
    for (const std::int64_t size : tensor.shape) {
      text += fmt::format("{},", size);
    }
    text += ' ';
    append_elements(tensor, 0, 0, text);
    text += '\n';
  }
  return text;
}

constexpr std::array<float, 3> reals{1.0F, -2.0F, 0.5F};
constexpr std::array<std::uint16_t, 1> halves{0x3C00};
constexpr std::array<std::int64_t, 1> integers{7};

StoredTensors sample() {
  return {
      .tensors = {{"a", {ElementType::float16, {1}, {1}, std::as_bytes(std::span(halves))}},
                  {"b", {ElementType::float32, {1, 3}, {9, 1}, std::as_bytes(std::span(reals))}},
                  {"c", {ElementType::int64, {}, {}, std::as_bytes(std::span(integers))}},
                  {"d", {ElementType::bfloat16, {2, 0}, {1, 1}, {}}}},
      .metadata = {{"città", "\"Pisa\""}}};
}

const std::string sample_listing =
    "a float16 1, 003c\nb float32 1,3, 0000803f000000c00000003f\nc int64  0700000000000000\n"
    "d bfloat16 2,0, \n";

std::string safetensors(const std::string& header, std::size_t data_bytes) {
  const std::uint64_t size = header.size();
  return std::string(reinterpret_cast<const char*>(&size), sizeof size) + header +
         std::string(data_bytes, '\0');
}

std::string error_mapping(const std::string& bytes) {
  const test::Scratch scratch;
  return error_of([&] { return map_tensors(scratch.write("weights", bytes)); });
}

/// Any outcome will do but a crash, an exception other than `Error`, or a tensor out of bounds.
void damage(const std::string& file) {
  const std::string bytes = read_bytes(file);
  const test::Scratch scratch;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  std::size_t refused = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string changed = bytes;
    const bool cut = round % 5 == 0;
    if (cut) {
      changed.resize(random() % bytes.size());
    }
    for (int flip = 0; !cut && flip <= round % 3; ++flip) {
      changed[random() % bytes.size()] = static_cast<char>(random());
    }
    const std::string path = scratch.write("weights", changed);
    const std::string message = error_of([&] {
      for (const auto& [name, tensor] : map_tensors(path).tensors) {
        std::int64_t last = 0;
        for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
          last += (tensor.shape[axis] - 1) * tensor.strides.at(axis);
        }
        std::string element;
        if (std::ranges::count(tensor.shape, 0) == 0) {
          append_elements(tensor, tensor.shape.size(), last, element);
        }
      }
    });
    fs::remove(path);
    refused += message.starts_with(path) ? 1 : 0;
    if (cut && !message.starts_with(path)) {
      FAIL("took the first " << changed.size() << " bytes of " << file);
    }
  }
  CHECK(refused > 300);
}

TEST_CASE("written tensors read back aligned, with the same bytes each time") {
  const test::Scratch scratch;
  write_safetensors(scratch.path("one"), sample());
  const StoredTensors stored = map_tensors(scratch.path("one"));
  write_safetensors(scratch.path("two"), stored);
  CHECK(read_bytes(scratch.path("one")) == read_bytes(scratch.path("two")));
  damage(scratch.path("two"));

  // The mapping outlives the file, as when a checkpoint is replaced.
  write_safetensors(scratch.path("one"), {});
  CHECK(map_tensors(scratch.path("one")).tensors.empty());
  CHECK(listing(stored) == sample_listing);
  CHECK(stored.metadata == sample().metadata);
  for (const auto& [name, tensor] : stored.tensors) {
    const std::size_t width = type_widths.at(static_cast<std::size_t>(tensor.type));
    CHECK(reinterpret_cast<std::uintptr_t>(tensor.bytes.data()) % width == 0);
  }
}

TEST_CASE("a write that fails leaves the old file, and nothing else") {
  const test::Scratch scratch;
  const std::string file = scratch.write("weights", "old");
  const std::string message = error_of([&] {
    const test::FileSizeLimit limit(100);
    write_safetensors(file, sample());
  });
  CHECK_THAT(message, says(file + ": cannot write"));
  StoredTensors wrong = sample();
  wrong.tensors["b"].strides = {1, 2};
  CHECK_THAT(error_of([&] { write_safetensors(file, wrong); }), says("\"b\" is not a contiguous"));
  wrong.tensors["a"].shape = {2};
  CHECK_THAT(error_of([&] { write_safetensors(file, wrong); }), says("\"a\" is not a contiguous"));
  CHECK(read_bytes(file) == "old");
  CHECK(std::distance(fs::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("what is not a weight file is named for what it is") {
  CHECK_THAT(error_mapping(""), says("is empty"));
  CHECK_THAT(error_mapping("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"),
             says("git lfs pull"));
  CHECK_THAT(error_mapping("\n<!DOCTYPE html><html>"), says("web page"));
  CHECK_THAT(error_mapping("{\"a\": 1}"), says("neither"));
  const auto error_for = [](std::string_view shape, std::string_view offsets) {
    return error_mapping(safetensors(
        fmt::format(R"({{"w":{{"dtype":"F32","shape":{},"data_offsets":{}}}}})", shape, offsets),
        8));
  };
  CHECK(error_for("[2]", "[0,8]") == "no error");
  CHECK_THAT(error_for("[3]", "[0,8]"), says("tensor \"w\": its shape does not match"));
  CHECK_THAT(error_for("[3]", "[0,12]"), says("ends too soon"));
  CHECK_THAT(error_for("[2]", "[8,0]"), says("not a range"));
  CHECK_THAT(error_for("[-1,-2]", "[0,8]"), says("out of range"));
  CHECK_THAT(error_for("[4294967296,4294967296]", "[0,0]"), says("out of range"));
  CHECK_THAT(error_for(std::string(100'000, '[') + std::string(100'000, ']'), "[0,8]"),
             says("damaged"));
}

TEST_CASE("a pickle that would run a command is refused, and endless nesting is harmless") {
  const test::Scratch scratch;
  const std::string command = "touch " + scratch.path("ran");
  const std::string call =
      "U" + std::string(1, static_cast<char>(command.size())) + command + "\x85R.";
  CHECK_THAT(error_mapping("\x80\2cposix\nsystem\n" + call), says("asks for \"posix.system\""));
  CHECK_THAT(error_mapping("\x80\4\x8c\2os\x8c\6system\x93" + call),
             says("asks for \"os.system\""));
  CHECK_THAT(error_mapping("\x80\2(ios\nsystem\n."), says("opcode 0x69"));
  CHECK_FALSE(fs::exists(scratch.path("ran")));
  CHECK_THAT(error_mapping("\x80\2N" + std::string(200'000, '\x85') + "."), says("did not write"));
}

TEST_CASE("a pickle or a header of millions of values is refused") {
  CHECK_THAT(error_mapping("\x80\2" + std::string(2'000'000, 'N') + "."), says("2000000 steps"));
  CHECK_THAT(error_mapping(safetensors("{\"a\":" + std::string(2'000'000, '['), 0)),
             says("too many values"));
}

TEST_CASE("a model's weights come from safetensors first, whole or in shards") {
  const test::Scratch scratch;
  const auto model = ModelFiles::open(scratch.path(), "");
  const auto error = [&] { return error_of([&] { return map_weights(*model); }); };
  CHECK_THAT(error(), says("found no weights"));
  scratch.write("pytorch_model.bin", "never read");
  StoredTensors first = sample();
  StoredTensors second;
  second.tensors.insert(first.tensors.extract("b"));
  write_safetensors(scratch.path("1"), first);
  write_safetensors(scratch.path("2"), second);
  const auto place_b_in = [&](std::string_view shard) {
    return scratch.write(
        "model.safetensors.index.json",
        fmt::format(R"({{"weight_map":{{"a":"1","b":{},"c":"1","d":"1"}}}})", shard));
  };
  const std::string index = place_b_in("\"2\"");
  CHECK(listing(map_weights(*model)) == sample_listing);
  CHECK(map_weights(*model).file == index);
  place_b_in("\"1\"");
  CHECK_THAT(error(), says("shard \"1\" lacks the tensor \"b\""));
  place_b_in("\"3\"");
  CHECK_THAT(error(), says("shard \"3\" is missing"));
  for (const std::string& shard :
       std::vector<std::string>{"\"../2\"", '"' + scratch.path("2") + '"', "2"}) {
    place_b_in(shard);
    CHECK_THAT(error(), says("not a file inside the model"));
  }
  place_b_in("");
  CHECK_THAT(error(), says("weight_map"));
  write_safetensors(scratch.path("model.safetensors"), second);
  CHECK(map_weights(*model).tensors.size() == 1);
}

TEST_CASE("Python reads our weight files, and we read its own, or refuse them when damaged") {
  const test::Scratch scratch;
  write_safetensors(scratch.path("ours.safetensors"), sample());
  const std::string printed = test::run_reference("weight_files.py", {scratch.path()});
  CHECK(printed == sample_listing + "città \"Pisa\"\n");
  const std::string expected = read_bytes(scratch.path("expected.txt"));
  REQUIRE(std::ranges::count(expected, '\n') == 13);
  for (const char* name : {"model.safetensors", "zip.bin", "zip64.bin", "legacy.bin",
                           "zip-protocol-4.bin", "legacy-protocol-4.bin"}) {
    CAPTURE(name);
    CHECK(listing(map_tensors(scratch.path(name))) == expected);
    damage(scratch.path(name));
  }
  const auto error = [&](const char* name) {
    return error_mapping(read_bytes(scratch.path(name)));
  };
  CHECK_THAT(error("module.bin"), says("asks for \"torch.nn.modules.linear.Linear\""));
  CHECK_THAT(error("nested.bin"), says("training checkpoint"));
  CHECK_THAT(error("compressed.bin"), says("compressed"));
}

}  // namespace
}  // namespace rimando::pretrained
