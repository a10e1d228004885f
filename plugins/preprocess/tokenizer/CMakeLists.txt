rimando_add_plugin(tokenizer
  atoms.cpp layout.cpp lexicon.cpp model.cpp multiword.cpp recut.cpp sentences.cpp tokenizer.cpp
  tokens.cpp training.cpp word_set.cpp
  LINK ICU::uc)
