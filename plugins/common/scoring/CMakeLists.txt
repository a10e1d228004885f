rimando_add_common(scoring
  assignment.cpp counts.cpp extent.cpp match_by_text.cpp match_by_words.cpp matcher.cpp matching.cpp
  metrics.cpp split_antecedents.cpp text_alignment.cpp verb_groups.cpp word_check.cpp
  LINK ICU::uc)
