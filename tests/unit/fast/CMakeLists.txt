target_link_libraries(test-unit-fast PRIVATE rimando-fast-objects)
