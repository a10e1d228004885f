#include "io/gzip.hpp"

#include <new>
#include <utility>

#include <fmt/format.h>
#include "io/descriptor.hpp"
#include "rimando/error.hpp"

namespace rimando::io {
namespace {

/// zlib's way of asking for a gzip header.
constexpr int gzip_window = MAX_WBITS + 16;
/// Corpora shrink to a fiftieth at best. One byte that is repeated shrinks to a thousandth.
constexpr std::size_t greatest_expansion = 200;
constexpr std::size_t always_unpacked = std::size_t{32} << 20U;

void give_input(z_stream& stream, std::string_view bytes) {
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
}

int append_block(z_stream& stream, int (*step)(z_streamp, int), int flush, std::string& bytes) {
  const std::size_t before = bytes.size();
  bytes.resize(before + block_bytes);
  stream.next_out = reinterpret_cast<Bytef*>(&bytes[before]);
  stream.avail_out = block_bytes;
  const int status = step(&stream, flush);
  bytes.resize(bytes.size() - stream.avail_out);
  return status;
}

}  // namespace

Inflater::Inflater(std::string name) : name_(std::move(name)) {
  if (inflateInit2(&stream_, gzip_window) != Z_OK) {
    throw std::bad_alloc();
  }
}

Inflater::~Inflater() { inflateEnd(&stream_); }

void Inflater::feed(std::string packed) {
  packed_ = std::move(packed);
  give_input(stream_, packed_);
}

void Inflater::unpack(std::string& bytes) {
  if (whole_) {
    // Some archivers pad a file with zeros.
    for (; stream_.avail_in > 0 && *stream_.next_in == 0; --stream_.avail_in) {
      ++stream_.next_in;
    }
    if (stream_.avail_in == 0) {
      return;
    }
    inflateReset(&stream_);
  }
  const std::size_t waiting = stream_.avail_in;
  const int status = append_block(stream_, &inflate, Z_NO_FLUSH, bytes);
  read_ += waiting - stream_.avail_in;
  unpacked_ += block_bytes - stream_.avail_out;
  if (unpacked_ > always_unpacked + greatest_expansion * read_) {
    throw Error({.file = name_},
                fmt::format("the gzip data expands more than {} times", greatest_expansion),
                "if that is as it should be, unpack it first");
  }
  if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
    throw Error({.file = name_}, "the gzip data is damaged", "get the file again");
  }
  whole_ = status == Z_STREAM_END;
  filled_block_ = !whole_ && stream_.avail_out == 0;
}

void Inflater::finish() const {
  if (!whole_) {
    throw Error({.file = name_}, "the gzip data is cut off", "get the file again");
  }
}

Deflater::Deflater() {
  if (deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, 8,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
}

Deflater::~Deflater() { deflateEnd(&stream_); }

std::string Deflater::pack(std::string_view bytes, bool last) {
  std::string packed;
  do {
    const std::string_view block = bytes.substr(0, block_bytes);
    bytes.remove_prefix(block.size());
    give_input(stream_, block);
    do {
      append_block(stream_, &deflate, last && bytes.empty() ? Z_FINISH : Z_NO_FLUSH, packed);
    } while (stream_.avail_out == 0);
  } while (!bytes.empty());
  return packed;
}

}  // namespace rimando::io
