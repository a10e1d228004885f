target_link_libraries(test-unit-fuzz PRIVATE test-fuzz-targets)
