target_link_libraries(test-unit-scorer PRIVATE rimando-common-scoring)
