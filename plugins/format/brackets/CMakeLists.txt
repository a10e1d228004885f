rimando_add_plugin(brackets brackets.cpp reader.cpp LINK rimando-common-formats)
