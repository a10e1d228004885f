rimando_add_plugin(parser features.cpp parser.cpp projective.cpp relations.cpp tree_scorer.cpp
  LINK rimando-common-treebank)
