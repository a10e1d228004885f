rimando_add_plugin(dropped-subjects dropped_subjects_scorer.cpp LINK rimando-common-scoring)
