rimando_add_plugin(apertium apertium.cpp mode.cpp stream.cpp LINK rimando-common-translation)
