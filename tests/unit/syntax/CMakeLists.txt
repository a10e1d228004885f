set(parser ${PROJECT_SOURCE_DIR}/plugins/preprocess/parser)
target_sources(test-unit-syntax PRIVATE ${parser}/projective.cpp ${parser}/relations.cpp)
target_link_libraries(test-unit-syntax PRIVATE rimando-common-treebank)
add_dependencies(test-unit-syntax rimando-tagger rimando-parser)
