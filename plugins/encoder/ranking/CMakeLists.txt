rimando_add_plugin(ranking ranking.cpp LINK rimando-common-classic)
