rimando_add_neural_plugin(pretrain
  FRONT command.cpp
  BACKEND blueprint.cpp examples.cpp folder.cpp models.cpp neighbours.cpp pretraining.cpp
    text.cpp training.cpp word_pieces.cpp)
