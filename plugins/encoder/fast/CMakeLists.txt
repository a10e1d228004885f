rimando_add_neural_plugin(fast
  FRONT library.cpp
  BACKEND answerer.cpp course.cpp cues.cpp fast.cpp finding.cpp layers.cpp linker.cpp linking.cpp
    memory.cpp reader.cpp sites.cpp text.cpp types.cpp votes.cpp)
set_source_files_properties(answerer.cpp PROPERTIES COMPILE_OPTIONS "-fopenmp-simd;-fno-trapping-math")
