rimando_add_plugin(text text.cpp)
