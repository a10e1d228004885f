rimando_add_neural_plugin(c2f
  FRONT library.cpp
  BACKEND antecedents.cpp c2f.cpp course.cpp higher_order.cpp layers.cpp model.cpp
    prediction.cpp span_scorer.cpp spans.cpp)
