target_link_libraries(test-unit-pretrain PRIVATE rimando-pretrain-objects)
