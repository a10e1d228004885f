rimando_add_plugin(local-executor local.cpp LINK rimando-common-jobs)
