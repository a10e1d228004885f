rimando_add_plugin(tokenizer
  atoms.cpp capitals.cpp layout.cpp lexicon.cpp model.cpp multiword.cpp recut.cpp sentences.cpp
  tokenizer.cpp tokens.cpp training.cpp word_set.cpp
  tidying/furniture.cpp tidying/lines.cpp tidying/markdown.cpp tidying/subtitles.cpp
  LINK ICU::uc)
