rimando_add_plugin(conll conll.cpp reader.cpp writer.cpp LINK rimando-common-formats)
