target_link_libraries(test-unit-transformer PRIVATE rimando-common-neural)

# For tests/benchmarks/run.
add_executable(benchmark-peak EXCLUDE_FROM_ALL ../../benchmarks/peak.cpp)
target_link_libraries(benchmark-peak PRIVATE rimando-common-neural)
rimando_set_warnings(benchmark-peak)
if(TORCH_FOUND)
  add_dependencies(tests benchmark-peak)
endif()
