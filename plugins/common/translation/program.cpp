#include "common/translation/program.hpp"

#include <fmt/format.h>
#include <unicode/ustring.h>

#include <algorithm>

#include "common/formats/strings.hpp"
#include "common/jobs/filter.hpp"

namespace rimando::translation {

std::string run_program(std::vector<std::string> command, std::string_view input, double timeout,
                        const std::string& cure) {
  using Cause = TranslationError::Cause;
  const std::string name = command.front();
  const std::optional<std::string> program = jobs::find_program(name);
  if (!program) {
    throw TranslationError(Cause::missing, fmt::format("there is no program \"{}\"", name), cure);
  }
  command.front() = *program;

  jobs::Filtered run;
  try {
    const std::size_t output_limit = (input.size() * 64) + (std::size_t{1} << 20U);
    run = jobs::run_filter(std::move(command), input, std::chrono::duration<double>(timeout),
                           output_limit);
  } catch (const Error& error) {
    throw TranslationError(Cause::missing, error.what(), cure);
  }
  if (run.end == jobs::Filtered::End::out_of_time) {
    throw TranslationError(Cause::hung, fmt::format("{} did not end within {} s", name, timeout));
  }
  if (run.end == jobs::Filtered::End::too_much_output) {
    throw TranslationError(Cause::mangled, name + " wrote far more than it was given");
  }
  if (run.status != 0) {
    const std::string said = formats::without_spaces(formats::trim(run.complaints), ' ');
    throw TranslationError(Cause::died,
                           fmt::format("{} {}{}{}", name, jobs::describe_end(run.status),
                                       said.empty() ? "" : ": ", said));
  }
  return std::move(run.output);
}

bool is_plain_line(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND &&
         std::ranges::none_of(text, [](unsigned char byte) { return byte < ' ' && byte != '\t'; });
}

void widen(std::optional<ByteRange>& mark, ByteRange span) {
  if (!mark || mark->size() == 0) {
    mark = span;
  } else if (span.size() > 0) {
    mark = {std::min(mark->begin, span.begin), std::max(mark->end, span.end)};
  }
}

}  // namespace rimando::translation
