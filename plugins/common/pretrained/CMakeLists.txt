file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
rimando_add_common(pretrained ${sources}
  LINK CURL::libcurl ICU::i18n ICU::uc nlohmann_json::nlohmann_json OpenSSL::Crypto)
