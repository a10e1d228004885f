rimando_add_plugin(conll-scorer
  conll_scorer.cpp match_by_text.cpp match_by_words.cpp matching.cpp metrics.cpp verb_groups.cpp
  word_check.cpp
  LINK rimando-common-scoring)
