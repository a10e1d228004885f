target_include_directories(test-unit-c2f PRIVATE ${PROJECT_SOURCE_DIR}/plugins/encoder)
target_link_libraries(test-unit-c2f PRIVATE rimando-c2f-objects)
