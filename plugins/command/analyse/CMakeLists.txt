rimando_add_plugin(analyse analyse.cpp LINK rimando-common-analysis rimando-common-viewer)
