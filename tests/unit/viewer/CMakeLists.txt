target_link_libraries(test-unit-viewer PRIVATE rimando-common-viewer)
