rimando_add_plugin(greedy-decoders greedy.cpp LINK Boost::headers)
