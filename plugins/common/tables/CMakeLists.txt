rimando_add_common(tables escapes.cpp markup.cpp terminal.cpp LINK rimando-common-formats)
