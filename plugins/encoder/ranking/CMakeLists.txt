rimando_add_plugin(ranking constraints.cpp links.cpp order.cpp ranking.cpp LINK rimando-common-classic)
