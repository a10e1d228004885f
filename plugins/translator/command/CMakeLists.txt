rimando_add_plugin(command-translator command.cpp tags.cpp LINK rimando-common-translation)
