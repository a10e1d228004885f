target_link_libraries(test-unit-pretrain PRIVATE rimando-pretrain-objects)
set_source_files_properties(command_test.cpp TARGET_DIRECTORY test-unit-pretrain
  PROPERTIES COMPILE_DEFINITIONS RIMANDO_COMMAND="${PROJECT_BINARY_DIR}/bin/rimando")
