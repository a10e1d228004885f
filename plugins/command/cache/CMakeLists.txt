rimando_add_plugin(cache-command cache.cpp LINK rimando-common-tables)
