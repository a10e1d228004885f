target_link_libraries(test-end-to-end PRIVATE rimando-common-pretrained)

# Plugins that only tests load, each in a folder of its own, outside the host's search path.
set(RIMANDO_PLUGIN_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/probe)
rimando_add_plugin(probe plugins/probe.cpp)

set(RIMANDO_PLUGIN_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/api-1)
rimando_add_plugin(api-1 ../compatibility/api-1/plugins.cpp)

add_library(stale-plugin MODULE plugins/stale.cpp)
target_link_libraries(stale-plugin PRIVATE Rimando::core)
set_target_properties(stale-plugin PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/stale)
rimando_set_warnings(stale-plugin)

set_target_properties(rimando-api-1 rimando-probe stale-plugin PROPERTIES EXCLUDE_FROM_ALL TRUE)
add_dependencies(test-end-to-end rimando-api-1 rimando-probe stale-plugin)
target_compile_definitions(test-end-to-end PRIVATE
  RIMANDO_TEST_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}" RIMANDO_HAS_TORCH=$<BOOL:${TORCH_FOUND}>)

add_library(mishap MODULE EXCLUDE_FROM_ALL plugins/mishap.cpp)
target_compile_options(mishap PRIVATE -fno-sanitize=all)
target_link_options(mishap PRIVATE -fno-sanitize=all)
target_link_libraries(mishap PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(mishap PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
rimando_set_warnings(mishap)
add_dependencies(test-end-to-end mishap)

function(add_broken_plugin name definition)
  add_library(broken-${name} MODULE EXCLUDE_FROM_ALL plugins/broken.cpp)
  target_compile_definitions(broken-${name} PRIVATE ${definition})
  target_link_libraries(broken-${name} PRIVATE Rimando::core)
  set_target_properties(broken-${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/broken)
  rimando_set_warnings(broken-${name})
  add_dependencies(test-end-to-end broken-${name})
endfunction()

add_broken_plugin(faulty FAULTY_NAME="faulty")
add_broken_plugin(takes-a-name FAULTY_NAME="best-first")
add_broken_plugin(throws-on-loading THROWS_ON_LOADING)
add_broken_plugin(no-entry-point NO_ENTRY_POINT)
add_broken_plugin(misses-a-library NO_ENTRY_POINT)
# It asks for a name that no file has.
add_library(absent SHARED EXCLUDE_FROM_ALL plugins/broken.cpp)
target_compile_definitions(absent PRIVATE NO_ENTRY_POINT)
target_link_libraries(absent PRIVATE Rimando::core)
target_link_options(absent PRIVATE LINKER:-soname,libabsent.so.404)
set_target_properties(absent PROPERTIES NO_SONAME ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/absent)
add_dependencies(broken-misses-a-library absent)
target_link_options(broken-misses-a-library PRIVATE LINKER:--no-as-needed,$<TARGET_FILE:absent>)

add_dependencies(test-end-to-end test-contract)
