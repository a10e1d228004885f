target_link_libraries(test-unit-training PRIVATE rimando-common-neural)
