rimando_add_plugin(ranking links.cpp order.cpp ranking.cpp LINK rimando-common-classic)
