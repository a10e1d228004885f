target_link_libraries(test-unit-analysis PRIVATE rimando-common-analysis)
