rimando_add_common(recurrent matrix.cpp layers.cpp lstm.cpp embedding.cpp network.cpp quantised.cpp
  LINK Boost::headers)
# These let the element-wise loops vectorise, and change no result.
target_compile_options(rimando-common-recurrent PRIVATE -O3 -fno-math-errno -fno-trapping-math)
