rimando_add_plugin(gold-mentions gold_mentions.cpp)
