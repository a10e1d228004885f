rimando_add_plugin(maxent maxent.cpp LINK rimando-common-classic)
