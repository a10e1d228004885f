rimando_add_plugin(tagger dictionary.cpp features.cpp lexicon.cpp recasing.cpp tag_set.cpp tagger.cpp variation.cpp
  LINK rimando-common-treebank)
