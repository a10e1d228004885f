target_link_libraries(test-unit-transformer PRIVATE rimando-common-neural)
