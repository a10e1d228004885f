target_link_libraries(test-unit-ablation PRIVATE
  rimando-common-pretrained rimando-common-statistics rimando-common-tables)
target_include_directories(test-unit-ablation PRIVATE ${PROJECT_SOURCE_DIR}/core/src)

set(RIMANDO_PLUGIN_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/plugins)
rimando_add_plugin(witness plugins/witness.cpp)
set_target_properties(rimando-witness PROPERTIES EXCLUDE_FROM_ALL TRUE)
add_dependencies(test-unit-ablation rimando-witness)
target_compile_definitions(test-unit-ablation PRIVATE
  RIMANDO_TEST_PLUGINS="${RIMANDO_PLUGIN_DIRECTORY}" RIMANDO_HAS_TORCH=$<BOOL:${TORCH_FOUND}>)
