set_source_files_properties(experiment_test.cpp neural_training_test.cpp
  TARGET_DIRECTORY test-end-to-end
  PROPERTIES COMPILE_DEFINITIONS RIMANDO_COMMAND="${PROJECT_BINARY_DIR}/bin/rimando")

target_link_libraries(test-end-to-end PRIVATE rimando-common-pretrained)

# Plugins that only tests load, each in a folder of its own, outside the host's search path.
set(RIMANDO_PLUGIN_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/probe)
rimando_add_plugin(probe plugins/probe.cpp)

add_library(stale-plugin MODULE plugins/stale.cpp)
target_link_libraries(stale-plugin PRIVATE Rimando::core)
set_target_properties(stale-plugin PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/stale)
rimando_set_warnings(stale-plugin)

set_target_properties(rimando-probe stale-plugin PROPERTIES EXCLUDE_FROM_ALL TRUE)
add_dependencies(test-end-to-end rimando-probe stale-plugin)
target_compile_definitions(test-end-to-end PRIVATE
  RIMANDO_TEST_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}" RIMANDO_HAS_TORCH=$<BOOL:${TORCH_FOUND}>)
