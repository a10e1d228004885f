rimando_add_plugin(conll-scorer conll_scorer.cpp LINK rimando-common-scoring)
