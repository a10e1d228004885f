rimando_add_plugin(terminal terminal.cpp LINK rimando-common-formats)
