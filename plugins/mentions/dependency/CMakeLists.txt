rimando_add_plugin(dependency-mentions describe.cpp factories.cpp phrases.cpp proposals.cpp LINK rimando-common-classic)
