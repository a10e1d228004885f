rimando_add_plugin(webanno marks.cpp reader.cpp webanno.cpp writer.cpp LINK rimando-common-formats)
