rimando_add_plugin(csv cells.cpp csv.cpp reader.cpp writer.cpp LINK rimando-common-formats)
