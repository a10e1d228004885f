rimando_add_plugin(nearest-antecedent nearest_antecedent_scorer.cpp LINK rimando-common-scoring)
