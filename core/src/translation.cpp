#include "rimando/refiner.hpp"
#include "rimando/translator.hpp"

namespace rimando {

TranslationError::TranslationError(Cause cause, const std::string& message, const std::string& fix)
    : Error({}, message, fix), cause_(cause) {}

TranslationError::~TranslationError() = default;
Translator::~Translator() = default;
Refiner::~Refiner() = default;

}  // namespace rimando
