# Segments need no LibTorch, which the rest of rimando-common-neural would bring.
target_sources(test-unit-subwords PRIVATE ${PROJECT_SOURCE_DIR}/plugins/common/neural/segments.cpp)
target_link_libraries(test-unit-subwords PRIVATE rimando-common-pretrained)
