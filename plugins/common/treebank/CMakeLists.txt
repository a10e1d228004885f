rimando_add_common(treebank
  conventions.cpp grammar.cpp passages.cpp schedule.cpp spelling.cpp table.cpp treebank.cpp
  LINK rimando-common-recurrent)
