rimando_add_plugin(html html.cpp LINK rimando-common-viewer)
