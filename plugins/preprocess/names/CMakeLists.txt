rimando_add_plugin(names
  evidence.cpp labels.cpp lexicon.cpp locale.cpp model.cpp names.cpp spans.cpp training.cpp
  LINK ICU::i18n ICU::uc)
