rimando_add_common(statistics statistics.cpp)
