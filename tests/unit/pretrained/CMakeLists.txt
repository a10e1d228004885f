target_link_libraries(test-unit-pretrained PRIVATE rimando-common-pretrained Threads::Threads)
