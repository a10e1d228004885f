# What a neural plugin's front links, with no LibTorch.
rimando_add_common(neural-front backend.cpp LINK ${CMAKE_DL_LIBS})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/backend.cpp
  ${CMAKE_CURRENT_SOURCE_DIR}/int8/onednn.cpp)
rimando_add_common(neural ${sources}
  LINK rimando-common-classic rimando-common-pretrained torch::torch xxhash::xxhash ${CMAKE_DL_LIBS})
# These loops must become vector code. Their last bits then vary by processor, as LibTorch's do.
set_source_files_properties(int8/rows.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-fopenmp-simd;-ffp-contract=fast;-fno-trapping-math;-fno-math-errno")

if(TORCH_FOUND)
  rimando_import_library(onednn oneapi/dnnl/dnnl.h dnnl)
  add_library(rimando-onednn MODULE EXCLUDE_FROM_ALL int8/onednn.cpp)
  target_include_directories(rimando-onednn PRIVATE ${PROJECT_SOURCE_DIR}/core/include)
  target_link_libraries(rimando-onednn PRIVATE onednn::onednn)
  target_link_options(rimando-onednn PRIVATE -fopenmp)
  set_target_properties(rimando-onednn PROPERTIES CXX_VISIBILITY_PRESET hidden
    PREFIX "" OUTPUT_NAME onednn LIBRARY_OUTPUT_DIRECTORY ${RIMANDO_PLUGIN_DIRECTORY}/backends)
  rimando_set_warnings(rimando-onednn)
  add_dependencies(neural rimando-onednn)
  rimando_install_binary(rimando-onednn lib/rimando/backends neural)
endif()
