rimando_add_plugin(apertium apertium.cpp stream.cpp LINK rimando-common-translation)
