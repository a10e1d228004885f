rimando_add_common(classic candidates.cpp classifiers.cpp complete_mentions.cpp feature_set.cpp
  gold_match.cpp key_index.cpp ranker.cpp ranker_training.cpp
  ranking/cast.cpp ranking/casting.cpp ranking/constraints.cpp ranking/links.cpp ranking/model.cpp
  ranking/order.cpp ranking/partial.cpp)
set_source_files_properties(ranker.cpp ranker_training.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno")
