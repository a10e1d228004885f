rimando_add_plugin(italian italian.cpp spelling.cpp splitting.cpp word_set.cpp)
target_include_directories(rimando-italian PRIVATE .)
