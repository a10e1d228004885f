rimando_add_plugin(ud ud_scorer.cpp LINK rimando-common-scoring)
