target_link_libraries(test-unit-formats PRIVATE Threads::Threads ZLIB::ZLIB)
