rimando_add_plugin(pairwise pairwise.cpp LINK rimando-common-classic)
