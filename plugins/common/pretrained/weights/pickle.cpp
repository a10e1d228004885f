#include "common/pretrained/weights/pickle.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "common/pretrained/weights/bytes.hpp"
#include "common/pretrained/weights/formats.hpp"

namespace rimando::pretrained::weights {
namespace {

using Kind = Pickled::Kind;

constexpr std::string_view ordered_dict = "collections.OrderedDict";
constexpr const char* malformed = "its pickle is malformed";
/// A byte may make a value of sixty. A tensor takes about thirty steps.
constexpr std::size_t most_steps = 2'000'000;

/// The names are those of Python's `pickletools`.
enum class Opcode : std::uint8_t {
  mark = '(',
  empty_tuple = ')',
  stop = '.',
  binfloat = 'G',
  binint = 'J',
  binint1 = 'K',
  binint2 = 'M',
  none = 'N',
  binpersid = 'Q',
  reduce = 'R',
  binstring = 'T',
  short_binstring = 'U',
  binunicode = 'X',
  empty_list = ']',
  append = 'a',
  build = 'b',
  global = 'c',
  appends = 'e',
  binget = 'h',
  long_binget = 'j',
  binput = 'q',
  long_binput = 'r',
  setitem = 's',
  tuple = 't',
  setitems = 'u',
  empty_dict = '}',
  proto = 0x80,
  tuple1 = 0x85,
  tuple2 = 0x86,
  tuple3 = 0x87,
  newtrue = 0x88,
  newfalse = 0x89,
  long1 = 0x8a,
  short_binunicode = 0x8c,
  stack_global = 0x93,
  memoize = 0x94,
  frame = 0x95,
};

Pickled allowed_global(std::string_view module, std::string_view name) {
  const std::string asked = fmt::format("{}.{}", module, name);
  for (const std::string_view known : {ordered_dict, rebuild_tensor, rebuild_parameter}) {
    if (asked == known) {
      return {.kind = Kind::global, .text = known};
    }
  }
  if (const auto* format = find_format(&ElementFormat::storage, std::string_view(asked))) {
    return {.kind = Kind::global, .text = format->storage};
  }
  throw Unsupported(
      fmt::format("its pickle asks for {:?}, which is no part of plain weights and is not run",
                  std::string_view(asked).substr(0, 200)));
}

/// Little-endian, in two's complement.
Pickled long_integer(std::string_view bytes) {
  if (bytes.size() > sizeof(std::int64_t)) {
    return {.kind = Kind::other_number, .text = bytes};
  }
  const bool negative = !bytes.empty() && static_cast<unsigned char>(bytes.back()) >= 0x80;
  std::string wide(bytes);
  wide.resize(sizeof(std::int64_t), negative ? '\xff' : '\0');
  return {.kind = Kind::integer, .number = number_at<std::int64_t>(wide, 0)};
}

class Machine {
 public:
  Machine(std::string_view& bytes, std::deque<Pickled>& values) : bytes_(bytes), values_(values) {}

  const Pickled& run() {
    std::size_t steps = 0;
    for (auto opcode = next_opcode(); opcode != Opcode::stop; opcode = next_opcode()) {
      if (++steps > most_steps) {
        throw Unsupported(fmt::format("its pickle has more than {} steps", most_steps));
      }
      step(opcode);
    }
    return top();
  }

 private:
  template <class T>
  T next() {
    return take_number<T>(bytes_);
  }

  Opcode next_opcode() { return static_cast<Opcode>(next<std::uint8_t>()); }

  std::string_view next_line() {
    const std::string_view line = take(bytes_, bytes_.find('\n'));
    take(bytes_, 1);
    return line;
  }

  void push(Pickled value) { stack_.push_back(&values_.emplace_back(std::move(value))); }
  void push_integer(std::int64_t number) { push({.kind = Kind::integer, .number = number}); }
  void push_text(std::size_t size) { push({.kind = Kind::text, .text = take(bytes_, size)}); }

  Pickled& top() {
    require(!stack_.empty(), malformed);
    return *stack_.back();
  }

  std::vector<const Pickled*> pop(std::size_t count) {
    require(count <= stack_.size(), malformed);
    std::vector<const Pickled*> items(stack_.end() - static_cast<std::ptrdiff_t>(count),
                                      stack_.end());
    stack_.resize(stack_.size() - count);
    return items;
  }

  std::vector<const Pickled*> pop_to_mark() {
    require(!marks_.empty() && marks_.back() <= stack_.size(), malformed);
    const std::size_t count = stack_.size() - marks_.back();
    marks_.pop_back();
    return pop(count);
  }

  void extend(Kind kind, const std::vector<const Pickled*>& items) {
    require(top().kind == kind && (kind != Kind::dictionary || items.size() % 2 == 0), malformed);
    top().items.insert(top().items.end(), items.begin(), items.end());
  }

  void remember(std::size_t key) { memo_[key] = &top(); }

  void recall(std::size_t key) {
    const auto found = memo_.find(key);
    require(found != memo_.end(), malformed);
    stack_.push_back(found->second);
  }

  void reduce() {
    const auto call = pop(2);
    require(call[0]->kind == Kind::global, malformed);
    if (call[0]->text != ordered_dict) {
      push({.kind = Kind::call, .text = call[0]->text, .items = {call[1]}});
    } else if (call[1]->sequence().empty()) {
      push({.kind = Kind::dictionary});
    } else {
      throw Unsupported("its pickle was written by Python 2");
    }
  }

  void step(Opcode opcode) {
    switch (opcode) {
      case Opcode::proto:
        take(bytes_, 1);
        break;
      case Opcode::frame:
        take(bytes_, 8);
        break;
      case Opcode::mark:
        marks_.push_back(stack_.size());
        break;
      case Opcode::none:
        push({});
        break;
      case Opcode::newfalse:
        push_integer(0);
        break;
      case Opcode::newtrue:
        push_integer(1);
        break;
      case Opcode::binint:
        push_integer(next<std::int32_t>());
        break;
      case Opcode::binint1:
        push_integer(next<std::uint8_t>());
        break;
      case Opcode::binint2:
        push_integer(next<std::uint16_t>());
        break;
      case Opcode::long1:
        push(long_integer(take(bytes_, next<std::uint8_t>())));
        break;
      case Opcode::binfloat:
        push({.kind = Kind::other_number, .text = take(bytes_, 8)});
        break;
      case Opcode::binunicode:
      case Opcode::binstring:
        push_text(next<std::uint32_t>());
        break;
      case Opcode::short_binunicode:
      case Opcode::short_binstring:
        push_text(next<std::uint8_t>());
        break;
      case Opcode::empty_tuple:
      case Opcode::empty_list:
        push({.kind = Kind::sequence});
        break;
      case Opcode::empty_dict:
        push({.kind = Kind::dictionary});
        break;
      case Opcode::tuple:
        push({.kind = Kind::sequence, .items = pop_to_mark()});
        break;
      case Opcode::tuple1:
        push({.kind = Kind::sequence, .items = pop(1)});
        break;
      case Opcode::tuple2:
        push({.kind = Kind::sequence, .items = pop(2)});
        break;
      case Opcode::tuple3:
        push({.kind = Kind::sequence, .items = pop(3)});
        break;
      case Opcode::append:
        extend(Kind::sequence, pop(1));
        break;
      case Opcode::appends:
        extend(Kind::sequence, pop_to_mark());
        break;
      case Opcode::setitem:
        extend(Kind::dictionary, pop(2));
        break;
      case Opcode::setitems:
        extend(Kind::dictionary, pop_to_mark());
        break;
      case Opcode::binput:
        remember(next<std::uint8_t>());
        break;
      case Opcode::long_binput:
        remember(next<std::uint32_t>());
        break;
      case Opcode::memoize:
        remember(memo_.size());
        break;
      case Opcode::binget:
        recall(next<std::uint8_t>());
        break;
      case Opcode::long_binget:
        recall(next<std::uint32_t>());
        break;
      case Opcode::binpersid:
        push({.kind = Kind::reference, .items = pop(1)});
        break;
      case Opcode::reduce:
        reduce();
        break;
      case Opcode::global: {
        const std::string_view module = next_line();
        push(allowed_global(module, next_line()));
        break;
      }
      case Opcode::stack_global: {
        const auto names = pop(2);
        push(allowed_global(names[0]->name(), names[1]->name()));
        break;
      }
      case Opcode::build:
        // The attributes of an OrderedDict, which are `_metadata`: the modules' versions.
        pop(1);
        require(top().kind == Kind::dictionary, malformed);
        break;
      default:
        throw Unsupported(
            fmt::format("its pickle has opcode {:#04x}, which plain weights do not use",
                        static_cast<unsigned>(opcode)));
    }
  }

  std::string_view& bytes_;
  std::deque<Pickled>& values_;
  std::vector<Pickled*> stack_;
  std::vector<std::size_t> marks_;
  std::map<std::size_t, Pickled*> memo_;
};

}  // namespace

std::int64_t Pickled::integer() const {
  require(kind == Kind::integer, "its pickle lacks a number");
  return number;
}

std::string_view Pickled::name() const {
  // One long text, recalled many times, would cost quadratic time.
  require(kind == Kind::text && text.size() <= 1024, "its pickle lacks a name");
  return text;
}

std::span<const Pickled* const> Pickled::sequence(std::size_t least) const {
  require(kind == Kind::sequence && items.size() >= least, "its pickle lacks a tuple");
  return items;
}

const Pickled& PickleReader::read(std::string_view& bytes) { return Machine(bytes, values_).run(); }

}  // namespace rimando::pretrained::weights
