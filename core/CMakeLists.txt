file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(rimando-core SHARED ${core_sources})
add_library(Rimando::core ALIAS rimando-core)
target_include_directories(rimando-core PUBLIC include PRIVATE src)
target_compile_features(rimando-core PUBLIC cxx_std_20)
target_link_libraries(rimando-core PRIVATE
  Boost::headers fmt::fmt ICU::uc nlohmann_json::nlohmann_json spdlog::spdlog xxhash::xxhash
  yaml-cpp::yaml-cpp ZLIB::ZLIB)
# Before glibc 2.34 these are libraries of their own, and plugins use them too.
target_link_libraries(rimando-core PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
set_source_files_properties(src/release.cpp PROPERTIES
  COMPILE_DEFINITIONS RIMANDO_VERSION="${PROJECT_VERSION}")
rimando_set_warnings(rimando-core)
rimando_install_binary(rimando-core lib classic)

add_executable(rimando-manifest tools/write_manifest.cpp)
target_include_directories(rimando-manifest PRIVATE src)
target_link_libraries(rimando-manifest PRIVATE Rimando::core)
rimando_set_warnings(rimando-manifest)
add_executable(Rimando::manifest ALIAS rimando-manifest)
rimando_install_binary(rimando-manifest bin development)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(rimando ${cli_sources})
target_link_libraries(rimando PRIVATE Rimando::core Boost::program_options fmt::fmt)
rimando_set_warnings(rimando)
add_executable(Rimando::program ALIAS rimando)
rimando_install_binary(rimando bin classic)
