# `rimando check --plugin` runs it, so it is installed.
set_target_properties(test-contract PROPERTIES
  OUTPUT_NAME contract RUNTIME_OUTPUT_DIRECTORY ${RIMANDO_PLUGIN_DIRECTORY})
rimando_build_at_install(test-contract development)
rimando_install_binary(test-contract lib/rimando development)
