rimando_add_plugin(brat brat.cpp reader.cpp writer.cpp LINK rimando-common-formats)
