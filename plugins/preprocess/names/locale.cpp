#include "locale.hpp"

#include <fmt/format.h>
#include <unicode/locid.h>
#include <unicode/strenum.h>
#include <unicode/timezone.h>
#include <unicode/tznames.h>

#include <memory>

#include "rimando/error.hpp"

namespace rimando::names {

std::vector<std::string> locale_places(const std::string& language) {
  const icu::Locale locale(language.c_str());
  std::vector<std::string> places;
  icu::UnicodeString name;

  const auto add_region = [&](const std::string& code) {
    std::string text;
    icu::Locale("", code.c_str()).getDisplayCountry(locale, name).toUTF8String(text);
    if (!text.empty() && text != code) {
      places.push_back(text.substr(0, text.find(" (")));
    }
  };
  for (const char* const* code = icu::Locale::getISOCountries(); *code != nullptr; ++code) {
    add_region(*code);
  }
  // Continents and their parts have the numbers of UN M49, where 1 is the world.
  for (int number = 2; number <= 155; ++number) {
    add_region(fmt::format("{:03}", number));
  }

  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::TimeZoneNames> cities(
      icu::TimeZoneNames::createInstance(locale, status));
  const std::unique_ptr<icu::StringEnumeration> zones(icu::TimeZone::createTimeZoneIDEnumeration(
      UCAL_ZONE_TYPE_CANONICAL_LOCATION, nullptr, nullptr, status));
  if (U_FAILURE(status) != 0) {
    throw Error(fmt::format("ICU has no names of cities: {}", u_errorName(status)));
  }
  while (const icu::UnicodeString* zone = zones->snext(status)) {
    // Polar stations are named after people.
    if (zone->startsWith(u"Antarctica") == 0) {
      cities->getExemplarLocationName(*zone, name).toUTF8String(places.emplace_back());
    }
  }
  return places;
}

}  // namespace rimando::names
