rimando_add_plugin(spans spans.cpp)
