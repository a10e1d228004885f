target_sources(test-unit-executors PRIVATE ${PROJECT_SOURCE_DIR}/plugins/executor/slurm/arrays.cpp)
target_include_directories(test-unit-executors PRIVATE ${PROJECT_SOURCE_DIR}/plugins)
