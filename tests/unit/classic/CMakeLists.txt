target_link_libraries(test-unit-classic PRIVATE rimando-common-classic)
